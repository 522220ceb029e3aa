"""Build logs, saved programs, argument information and what it costs."""
import unittest

from scenes import HERE, SceneTest, usual_mock

PLAIN = "kernel void scale(int count, float factor) {}\n"
NAMED = "typedef float real;\ntypedef int place;\nkernel void scale(place at, real factor) {}\n"
BROKEN = PLAIN + "\n#error lost in the woods // cited line\n// not cited\n"
LOGGED_ERROR = "error: .*lost in the woods"


class BuildTest(SceneTest):
    source = HERE / "builds.c"

    def play(self, *scenes, text=PLAIN, options=None, **rest):
        return super().play(*scenes, env={"SOURCE": text, "OPTIONS": options}, **rest)


class Logs(BuildTest):
    def test_failure_shows_options_log_and_cited_line(self):
        run = self.play("build", text=BROKEN, options="-DSIZE=4")
        finding = self.finding(run, "build.failed")
        self.assertSays(finding, "-DSIZE=4", "#error lost", "program#1")
        self.assertRegex(finding["detail"], LOGGED_ERROR)
        self.assertAt(finding["stack"], "build")
        self.assertIn("#error lost in the woods", run.stderr)
        self.assertNotIn("-cl-kernel-arg-info", run.stderr)
        self.assertEqual(run.stdout, "build gave -11\n")

    def test_failure_with_a_callback(self):
        for mock in (usual_mock(), {"async_builds": 1}):
            for scene in ("build_with_callback", "compile_with_callback"):
                with self.subTest(scene, mock=mock):
                    run = self.play(scene, text=BROKEN, mock=mock)
                    self.assertEqual((run.rules, run.stdout),
                                     (["build.failed"], "callback saw -2\n"))
                    self.assertSays(run.findings[0], "#error lost in the woods")
                    self.assertEqual(run.findings[0]["stack"][0]["function"], scene)

    def test_arguments_are_checked_after_callbacks(self):
        for mock in (usual_mock(), {"async_builds": 1}):
            for scenes in (["build_with_callback"],
                           ["compile_with_callback", "link_with_callback"]):
                with self.subTest(scenes, mock=mock):
                    self.assertQuiet(self.play(*scenes, "set_4", mock=mock))
                    self.assertEqual(self.play(*scenes, "set_8", mock=mock).rules, ["arg.size"] * 2)

    def test_each_devices_log(self):
        run = self.play("on_both_devices", "build", text=BROKEN, mock={"devices": 2})
        self.assertSays(run.stderr, "Mock device", "Other device", "lost in the woods")

    def test_log_that_cannot_be_fetched(self):
        run = self.play("build", text=BROKEN, mock={"fail_query": "0x1183"})
        self.assertRegex(self.finding(run, "build.failed")["detail"], "log.*(not|n't)")

    def test_different_logs_are_different_findings(self):
        run = self.play("build_two_broken")
        self.assertEqual((run.rules, run.summary["repeated"]), (["build.failed"] * 2, 1))

    def test_clean_log_appears_only_at_debug(self):
        for log in ("Compilation started\nKernel <scale> was not vectorized\nDone.",
                    "(): Warning: Function scale is a kernel, so overriding noinline attribute."):
            with self.subTest(log):
                self.assertQuiet(self.play("build", mock={"build_log": log}))
                run = self.play("build", mock={"build_log": log}, log="build=debug")
                self.assertIn(log.splitlines()[0], run.stderr)

    def test_real_warning(self):
        # PoCL keeps one log for all sources that preprocess alike, so this kernel is no other's.
        run = self.play("build", text="kernel void gap(void) {}\n#warning mind the gap\n")
        self.assertSays(self.finding(run, "build.warning"), "#warning mind the gap")

    def test_an_option_that_the_program_did_not_pass_is_the_drivers_fault(self):
        for options, status, rule in ((None, -11, "build.failed"), (None, -43, "build.failed"),
                                      ("-DSIZE=4", -11, "build.failed"),
                                      ("-minternal", -11, "build.options")):
            with self.subTest(options=options, status=status):
                run = self.play("build", "build", options=options, arg_info="off",
                                mock={"build_log": "error: unknown argument: '-minternal'",
                                      "fail": f"clBuildProgram:2:{status}"})
                self.assertEqual(run.rules, [rule])
                self.assertEqual("in the driver" in run.stderr, rule == "build.failed")

    def test_bad_options_are_shown_as_given(self):
        run = self.play("build", options="-bad")
        self.assertSays(self.finding(run, "build.options"), "-bad")
        self.assertNotIn("-cl-kernel-arg-info", run.stderr)

    def test_life_cycle_tells_of_binaries(self):
        run = self.play("build", "reload", log="lifecycle=info")
        size = run.stdout.split()[-2]
        self.assertLine(run.stderr, "program#1", size)
        self.assertLine(run.stderr, "program#2", size)


class Dumps(BuildTest):
    def dumped(self, *scenes, **options):
        self.play(*scenes, dump_dir="dumps", **options)
        return [path.read_text(errors="replace") for path in (self.folder / "dumps").rglob("*")
                if path.is_file()]

    def test_source_options_log_and_binary(self):
        files = self.dumped("build", options="-DSIZE=4", mock={"build_log": "all is well"})
        self.assertIn(PLAIN, files)
        self.assertIn("MOCK" + PLAIN, files)
        self.assertSays("\n".join(files), "-DSIZE=4", "all is well")

    def test_failed_build(self):
        files = self.dumped("build", text=BROKEN)
        self.assertIn(BROKEN, files)
        self.assertRegex("\n".join(files), LOGGED_ERROR)

    def test_processes_and_programs_do_not_overwrite_each_other(self):
        self.dumped("build", "renew", "build")
        self.assertEqual(self.dumped("build").count(PLAIN), 3)

    def test_folder_that_cannot_be_made_gets_one_message(self):
        (self.folder / "plain").write_text("")
        run = self.play("build", "renew", "build", dump_dir="plain/below")
        self.assertEqual(run.stderr.count("plain/below"), 1, run.stderr)


class ArgumentInformation(BuildTest):
    def test_added_option_is_hidden(self):
        for options in (None, "", "-DA=1", "-cl-kernel-arg-info"):
            with self.subTest(options):
                runs = [self.play("build", "set_4", "print_answers", text=NAMED, options=options,
                                  layer=layer)
                        for layer in (False, True)]
                # Whether the name is there is the driver's choice, so either answer is legal.
                self.assertEqual(*(run.stdout.split("name gave")[0] for run in runs))

    def test_off_leaves_the_options_alone(self):
        run = self.play("build", "print_answers", arg_info="off", mock={"arg_info": "option"})
        self.assertIn("name gave -19", run.stdout)

    def test_off_still_explains_what_the_driver_rejects(self):
        run = self.play("build", "set_8", arg_info="off", mock={"check_sizes": 1})
        self.assertEqual(run.rules, ["arg.size"] * 2)
        self.assertSays(run.findings[0], "scale", 4, 8)

    def test_what_cannot_be_known_is_unchecked(self):
        for scenes, mock in ((["build", "reload", "build"], {"arg_info": "always"}),
                             (["build", "reload", "build"], {"arg_info": "never"})):
            with self.subTest(mock):
                run = self.play(*scenes, "set_4", text=NAMED, mock=mock)
                self.assertQuiet(run)
                wrong = self.play(*scenes, "set_8", text=NAMED, mock=mock)
                self.assertTrue("arg.size" in wrong.rules or wrong.summary["unchecked"])

    def test_a_driver_that_drops_tail_padding_is_blamed(self):
        text = "typedef struct { int a; char b; } pair;\nkernel void scale(pair one, int two) {}\n"
        run = self.play("build", "set_8", text=text, mock={"check_sizes": 1, "sizeof": 5})
        self.assertEqual(["driver is at fault" in finding["help"] for finding in run.findings],
                         [True, False])

    def side_compiles(self, *scenes, **options):
        run, calls = self.play_counting(*scenes, **options)
        self.assertEqual(calls["live"], 0)
        return run, calls["clBuildProgram"] + calls.get("clCompileProgram",
                                                        0) - scenes.count("build")

    def test_no_side_compile_for_built_in_types(self):
        self.assertEqual(self.side_compiles("build", "set_4", "set_8")[1], 0)

    def test_no_side_compile_for_kernels_never_used(self):
        self.assertEqual(self.side_compiles("build", text=NAMED)[1], 0)

    def test_no_side_compile_where_the_driver_checks(self):
        self.assertEqual(self.side_compiles("build", "set_4", text=NAMED,
                                            mock={"check_sizes": 1})[1], 0)

    def test_at_most_one_side_compile_a_build(self):
        run, count = self.side_compiles("build", "set_4", "set_8", "build", "set_4", text=NAMED)
        self.assertLessEqual(count, 2)
        self.assertEqual(run.rules, ["arg.size"] * 2)
        self.assertSays(run.findings[1], "factor", "real", 4, 8)

    def test_failed_side_compile_is_unchecked_and_not_tried_again(self):
        text = "typedef struct { FIELDS } pair;\nkernel void scale(pair one, pair two) {}\n"
        run, count = self.side_compiles("build", "set_4", text=text,
                                        mock={"fail": "clBuildProgram:2:-11"})
        self.assertEqual((run.rules, count), ([], 1))
        self.assertTrue(run.summary["unchecked"])


if __name__ == "__main__":
    unittest.main()

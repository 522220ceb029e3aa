"""What settings make the layer do, and where it reads them."""
import signal
import unittest

from scenes import SceneTest, usual_mock

FILE = "cl_layer_settings.txt"


def mentions(run, word):
    """Apart from the summary's list of what was not checked."""
    return sum(word in line and "not checked" not in line for line in run.stderr.splitlines())


class Reactions(SceneTest):
    def test_on_error_stops_after_the_report(self):
        # Outside a debugger, the handler of PoCL's LLVM swallows a SIGTRAP.
        for reaction, number, mock in (("abort", signal.SIGABRT, usual_mock()),
                                       ("trap", signal.SIGTRAP, {})):
            with self.subTest(reaction):
                run = self.play("warning", "overrun", "flush", on_error=reaction, mock=mock,
                                status=-number)
                self.assertEqual((run.rules, run.stdout), (["object.invalid", "memory.bounds"], ""))
                self.assertIn("[memory.bounds]", run.stderr)

    def test_on_invalid(self):
        for choice, forwarded in ((None, 0), ("forward", 1)):
            with self.subTest(choice):
                run, calls = self.play_counting("dead_buffer", on_invalid=choice)
                self.assertEqual(run.rules, ["object.released"])
                self.assertEqual(calls.get("clEnqueueWriteBuffer", 0), forwarded)
                self.assertEqual(run.stdout,
                                 "write gave -30\n" if forwarded else "write gave -38\n")

    def test_other_mistakes_reach_the_driver(self):
        self.assertEqual(self.play_counting("overrun")[1]["clEnqueueReadBuffer"], 1)

    def test_fail_on(self):
        for fail_on, scene, status in ((None, "overrun", 0), ("error", "overrun", 86),
                                       ("error", "warning", 0), ("warning", "warning", 86),
                                       ("warning", "overrun", 86), ("warning", "flush", 0)):
            with self.subTest(fail_on=fail_on, scene=scene):
                self.play(scene, fail_on=fail_on, status=status)

    def test_exit_code(self):
        self.play("overrun", fail_on="error", exit_code=9, status=9)

    def test_the_programs_own_failure_stands(self):
        self.play("overrun", "fail_with_5", fail_on="error", status=5)

    def test_fail_on_waits_for_the_programs_handlers_and_buffers(self):
        run = self.play("overrun", fail_on="error", status=86, env={"SAY_GOODBYE": 1})
        self.assertEqual(run.stdout, "no newline, so still buffered")

    def test_checks_are_read_left_to_right(self):
        both = ["memory.bounds", "object.invalid"]
        for checks, rules in {"none": [], "none,+object.*": both[1:], "-memory.*,all": both,
                              "standard,-object.invalid": both[:1]}.items():
            with self.subTest(checks):
                self.assertEqual(self.play("overrun", "warning", checks=checks).rules, rules)


class Suppressions(SceneTest):
    def suppress(self, text, *scenes, **options):
        (self.folder / "known.supp").write_bytes(text.encode())
        return self.play(*scenes, suppressions="known.supp", **options)

    def test_each_kind_of_place(self):
        for line in ("memory.bounds overrun", "memory.* five_*", "* reporting.c", "* reporting"):
            with self.subTest(line):
                run = self.suppress(line, "five_overruns", fail_on="error", on_error="abort")
                self.assertEqual((run.rules, run.summary["errors"]), ([], 0))
                self.assertGreater(run.summary["suppressed"], 0)
                self.assertNotIn("cldiag: error", run.stderr)

    def test_kernel_name(self):
        self.assertSays(self.finding(self.suppress("arg.size left", "wrong_sizes"), "arg.size"),
                        "right")

    def test_only_what_matches(self):
        run = self.suppress("\ufeff# known\r\narg.* *\r\nmemory.bounds\toverrun", "overrun",
                            "other_overrun")
        self.assertEqual(self.finding(run, "memory.bounds")["call"], "clEnqueueWriteBuffer")
        self.assertEqual((run.summary["suppressed"], run.summary["suppressions_used"]), (1, [3]))

    def test_suppressed_call_is_still_blocked(self):
        self.assertEqual(self.suppress("object.* *", "dead_buffer").stdout, "write gave -38\n")

    def test_missing_file_is_named(self):
        run = self.play("overrun", suppressions="absent.supp")
        self.assertEqual((mentions(run, "absent.supp"), run.rules), (1, ["memory.bounds"]))


class Sources(SceneTest):
    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def test_a_path_may_start_at_home(self):
        env = {"HOME": self.folder / "100%p", "CLDIAG_CONFIG": "typed"}
        for number, home in enumerate(("~", "$HOME", '"${HOME}')):
            log = self.write(f"100%p/{number}.log", "")
            self.write("typed", f"cldiag.log_file = {home}/{number}.log" + '"' * home.count('"'))
            self.play("overrun", env=env)
            self.assertIn("memory.bounds", log.read_text())
        self.assertIn("HOME is not set", self.play("flush", env={**env, "HOME": None}).stderr)
        self.write(FILE, "cldiag.log_file = ~/x.log")
        self.assertIn("leaves the working directory",
                      self.play("flush", env={"HOME": self.folder.parent}).stderr)

    def test_lines_and_variables_that_are_no_settings(self):
        for line in ("export CLDIAG_CHECKS=all", "setenv CLDIAG_CHECKS all", "--checks all"):
            self.write(FILE, line)
            self.assertSays(self.play("flush").stderr, f"{FILE}:1", "write cldiag.checks =")
        self.write(FILE, "other_layer.skip_cldiag_calls = 1")
        self.assertQuiet(self.play("flush", url="https://example.invalid/cldiag.git"))

    def test_later_sources_win_key_by_key(self):
        self.write(f"data/settings.d/opencl/{FILE}",
                   "cldiag.fail_on = error\ncldiag.exit_code = 11\n")
        self.play("overrun", status=11)
        self.write(FILE, "cldiag.exit_code = 12\n")
        self.play("overrun", status=12)
        shared = self.write(f"shared/{FILE}", "cldiag.exit_code = 13\n")
        self.play("overrun", status=13, env={"OPENCL_LAYERS_SETTINGS_PATH": shared})
        env = {"OPENCL_LAYERS_SETTINGS_PATH": shared.parent}
        self.play("overrun", status=13, env=env)
        own = self.write("own.txt", "cldiag.exit_code = 14\n")
        self.play("overrun", status=14, env=env, config=own)
        self.play("overrun", status=15, env=env, config=own, exit_code=15)

    def test_users_file_without_xdg(self):
        self.write(f"home/.local/share/settings.d/opencl/{FILE}", "cldiag.fail_on = error\n")
        self.play("overrun", status=86, env={"XDG_DATA_HOME": None, "HOME": self.folder / "home"})

    def test_file_as_people_save_it(self):
        self.write(FILE, '\ufeffCLDIAG.Fail_On\t=\t"Error"\r\n# note\r\n\r\n'
                         "object_lifetime.log_sink = x\r\ncldiag.log=OFF\r\n"
                         "  cldiag.exit_code = '7'")
        self.assertEqual(self.play("overrun", status=7).stderr, "")

    def test_bad_key_or_value_gets_one_message_and_the_rest_applies(self):
        self.write(FILE, "cldiag.fail_on = error\ncldiag.repaet = 2\ncldiag.color = allways\n")
        run = self.play("overrun", "erring_child", status=86)
        self.assertLine(run.stderr, f"{FILE}:2", "repaet", "cldiag.repeat")
        self.assertLine(run.stderr, f"{FILE}:3", "allways", "always")
        self.assertEqual(mentions(run, FILE), 2)

    def test_working_directorys_file_cannot_write_outside(self):
        inside, outside = self.folder / "inside", self.folder / "outside"
        inside.mkdir()
        outside.mkdir()
        (inside / "link").symlink_to(outside)
        self.folder = inside
        for path in ("../outside/x", outside / "x", "link/x"):
            with self.subTest(path):
                self.write(FILE, f"cldiag.log_file = {path}\n")
                self.assertSays(self.play("overrun").stderr, f"{FILE}:1", "[memory.bounds]")
                self.assertEqual(list(outside.iterdir()), [])
        self.write(FILE, "cldiag.log_file = here.log\n")
        self.play("overrun")
        self.assertIn("[memory.bounds]", (inside / "here.log").read_text())


if __name__ == "__main__":
    unittest.main()

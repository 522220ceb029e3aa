"""`pytest --cldiag`: the test that makes an OpenCL mistake fails.

`cldiag run` puts this plugin on PYTHONPATH. It is a binding to the table that cldiag.h describes.
Every pytest below a run imports it, so it keeps to what Python 3.6 and pytest 6 can load.
"""
import contextlib
import ctypes
import os
from typing import Any, Callable, Generator, Iterator, List, NamedTuple, Optional, TypeVar

import pytest

LAYER_INTERFACE = 0x636C6467
FAILURE_MISSING = 2


class RawFailure(ctypes.Structure):
    _fields_ = [("version", ctypes.c_uint), ("kind", ctypes.c_uint), ("rule", ctypes.c_char_p),
                ("text", ctypes.c_char_p), ("file", ctypes.c_char_p), ("line", ctypes.c_size_t)]


Handler = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.POINTER(RawFailure))


class Interface(ctypes.Structure):
    _fields_ = [("version", ctypes.c_size_t),
                ("name", ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p)),
                ("range_begin", ctypes.CFUNCTYPE(None, ctypes.c_char_p)),
                ("range_end", ctypes.CFUNCTYPE(None)),
                ("test_begin", ctypes.CFUNCTYPE(None, ctypes.c_char_p)),
                ("test_check", ctypes.CFUNCTYPE(ctypes.c_size_t, Handler, ctypes.c_void_p)),
                ("test_end", ctypes.CFUNCTYPE(ctypes.c_size_t, Handler, ctypes.c_void_p)),
                ("expect", ctypes.CFUNCTYPE(None, ctypes.c_char_p)),
                ("count", ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_char_p))]


class Failure(NamedTuple):
    text: str
    is_missing: bool


def find_layer() -> Optional[Interface]:
    for path in os.environ.get("OPENCL_LAYERS", "").split(":"):
        if "cldiag" not in os.path.basename(path):
            continue
        table = ctypes.POINTER(Interface)()
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(path).clGetLayerInfo(LAYER_INTERFACE, ctypes.c_size_t(ctypes.sizeof(table)),
                                             ctypes.byref(table), None)
        if table:
            return table.contents
    return None


def encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def take_failures(function: Any) -> List[Failure]:
    failures = []

    def collect(_: int, raw: Any) -> None:
        failures.append(Failure(raw.contents.text.decode(errors="replace"),
                                raw.contents.kind == FAILURE_MISSING))

    function(Handler(collect), None)
    return failures


def address_of(pyopencl_object: Any) -> int:
    """A pyopencl.array.Array stands for its memory, which an empty one lacks."""
    memory = getattr(pyopencl_object, "base_data", pyopencl_object)
    if memory is None:
        return 0
    return int(memory.svm_ptr if hasattr(memory, "svm_ptr") else memory.int_ptr)


def rules_of(marker: Any) -> List[str]:
    given = [*marker.args, *marker.kwargs.values()] or ["*"]
    return [str(rule) for rules in given
            for rule in (rules if isinstance(rules, (list, tuple, set)) else [rules])]


class Annotations:
    """The fixture `cldiag`. Without the layer it does nothing."""

    def __init__(self, layer: Optional[Interface]) -> None:
        self._layer = layer

    def name(self, pyopencl_object: Any, name: str) -> None:
        if self._layer:
            self._layer.name(address_of(pyopencl_object), encode(name))

    def expect(self, rule: str) -> None:
        if self._layer:
            self._layer.expect(encode(rule))

    def count(self, rule: str = "*") -> int:
        return int(self._layer.count(encode(rule))) if self._layer else 0

    @contextlib.contextmanager
    def range(self, name: str) -> Iterator[None]:
        if self._layer:
            self._layer.range_begin(encode(name))
        try:
            yield
        finally:
            if self._layer:
                self._layer.range_end()


Hook = TypeVar("Hook", bound=Callable[..., Any])


def outermost(hook: Hook) -> Hook:
    """Makes it a wrapper around the other plugins' hooks, and keeps its type."""
    pytest.hookimpl(hookwrapper=True, tryfirst=True)(hook)
    return hook


class Listener:
    """Tells the layer which test runs, and with --cldiag fails the guilty ones."""

    def __init__(self, layer: Interface, fails_tests: bool) -> None:
        self.layer = layer
        self.fails_tests = fails_tests
        self.failures: List[Failure] = []

    # Not around the whole protocol, since a plugin that reruns a test repeats only the phases.
    @outermost
    def pytest_runtest_setup(self, item: "pytest.Item") -> Generator[None, Any, None]:
        self.layer.test_begin(encode(item.nodeid))
        for marker in item.iter_markers("cldiag_expect"):
            for rule in rules_of(marker):
                self.layer.expect(encode(rule))
        yield

    @outermost
    def pytest_runtest_call(self) -> Generator[None, Any, None]:
        outcome = yield
        self.keep(take_failures(self.layer.test_check), ran_to_its_end=not outcome.excinfo)

    @outermost
    def pytest_runtest_teardown(self) -> Generator[None, Any, None]:
        yield
        self.keep(take_failures(self.layer.test_end), ran_to_its_end=False)

    def keep(self, failures: List[Failure], ran_to_its_end: bool) -> None:
        self.failures = [failure for failure in failures
                         if self.fails_tests and (ran_to_its_end or not failure.is_missing)]

    @outermost
    def pytest_runtest_makereport(
            self, call: "pytest.CallInfo[None]") -> Generator[None, Any, None]:
        text = "".join(failure.text for failure in self.failures).rstrip()
        self.failures = []
        ours = None
        # As an exception, so that xfail, --pdb and the like treat it as any other failure.
        if text and (not call.excinfo or call.excinfo.errisinstance(pytest.skip.Exception)):
            with pytest.raises(pytest.fail.Exception) as ours:
                pytest.fail(text, pytrace=False)
            call.excinfo = ours
        outcome = yield
        if text and call.excinfo is not ours:
            report = outcome.get_result()
            # The skip of a unittest.TestCase has replaced our failure.
            if report.skipped and not hasattr(report, "wasxfail"):
                report.outcome, report.longrepr = "failed", text
            else:
                report.sections.append(("cldiag", text))


def pytest_addoption(parser: "pytest.Parser") -> None:
    parser.addoption("--cldiag", action="store_true",
                     help="fail the tests that make OpenCL mistakes; needs `cldiag run`")


def pytest_configure(config: "pytest.Config") -> None:
    config.addinivalue_line(
        "markers", "cldiag_expect(*rules): the test breaks these rules of cldiag on purpose")
    layer = find_layer()
    if layer:
        config.pluginmanager.register(Listener(layer, config.getoption("cldiag")))
    elif config.getoption("cldiag"):
        raise pytest.UsageError(
            "--cldiag: OPENCL_LAYERS lacks the layer; use: cldiag run -- pytest --cldiag")


@pytest.fixture(name="cldiag", scope="session")
def annotations_fixture() -> Annotations:
    """Names objects and ranges, expects a rule, and counts findings."""
    return Annotations(find_layer())

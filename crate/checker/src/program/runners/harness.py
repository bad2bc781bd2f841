"""Runs main.py many times in one process as a judge would: with real standard streams and fresh globals.

The page calls `run`. The command line starts this file as a script, and sends it one line for each run.
Both put the input into gridstep.in, and read the output from gridstep.out and gridstep.err.
The texts of rewrite.py and recorder.py are prepended to this file, so their names need no import.
"""

import ast
import atexit
import builtins
import gc
import importlib.machinery
import io
import linecache
import os
import sys
import threading
import time
import traceback
import types
from typing import IO, Any, Callable

NAME = "main.py"
FOLDER = os.getcwd()
INPUT, OUTPUT, ERRORS = (os.path.join(FOLDER, "gridstep." + end) for end in ("in", "out", "err"))
MAX_OUTPUT = 8 << 20
# This is the judge's limit, plus room for this file's own calls.
RECURSION_LIMIT = 1000 + 10
BUILTINS = dict(vars(builtins))
real_open = io.open
# In a program of several files, a line that starts with this comes before each file but the first.
MODULE_MARK = "GRIDSTEP_MODULE_MARK"
# The compiled code of each of the program's modules, and a function that makes a recorder if it is to be recorded.
prepared: "dict[str, Any]" = {"modules": {}}


class OwnModules:
    """Lets the program import its other files."""

    def find_spec(self, name: str, *_: Any) -> "importlib.machinery.ModuleSpec | None":
        is_package = any(each.startswith(name + ".") for each in prepared["modules"])
        is_own = is_package or name in prepared["modules"]
        return importlib.machinery.ModuleSpec(name, self, is_package=is_package) if is_own else None

    def create_module(self, _: Any) -> None:
        """Leaves it to Python to make the empty module."""

    def exec_module(self, module: types.ModuleType) -> None:
        exec(prepared["modules"].get(module.__name__, ""), vars(module))

    def forget(self) -> None:
        for name, module in list(sys.modules.items()):
            if getattr(module, "__loader__", None) is self:
                del sys.modules[name]


OWN_MODULES = OwnModules()


class Flooded(BaseException):
    """Raised after too much output. It is not an `Exception`, so `except Exception` does not catch it."""


class Output(io.FileIO):
    def write(self, data: Any) -> int:
        if self.tell() >= MAX_OUTPUT:
            if self.fileno() == 1:
                raise Flooded
            return len(data)
        return super().write(data)


def open_for_program(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
    """Replaces `open`: reading any local file gives the test input, and writing one goes to standard output."""
    if isinstance(file, int):
        return real_open(file, mode, *args, **options)
    name = os.fsdecode(file)
    if name.endswith(".py") or name == os.devnull:
        return real_open(file, mode, *args, **options)
    if "r" in mode:
        return real_open(INPUT, mode, *args, **options)
    return real_open(os.dup(2 if name == "/dev/stderr" else 1), mode, *args, **options)


def stand_in() -> None:
    """Stubs out threads and resource limits. Programs use them only to get a deeper stack, which they already have."""
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda self: self.run()
    threading.Thread.join = lambda self, timeout=None: None
    os._exit = sys.exit
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9)
    vars(resource).update(setrlimit=lambda kind, limits: None, getrlimit=lambda kind: (-1, -1))
    atexit._clear()
    sys.meta_path.insert(0, OWN_MODULES)
    # The garbage collection after each run can skip the objects that exist now.
    gc.freeze()


def attach(descriptor: int, path: str, flags: int) -> None:
    """Points a standard descriptor at a file, so that `open(0)` and `os.read(0, ...)` work too."""
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def writer(descriptor: int, path: str) -> IO[str]:
    attach(descriptor, path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    return io.TextIOWrapper(io.BufferedWriter(Output(descriptor, "w", closefd=False)), "utf-8", "replace")


def split_into_modules(source: str, tree: ast.Module) -> "dict[str, list[ast.stmt]]":
    marked = ((number, line) for number, line in enumerate(source.split("\n"), 1) if line.startswith(MODULE_MARK))
    starts = [(0, "__main__"), *((number, line[len(MODULE_MARK) :].strip()) for number, line in marked)]
    ends = [number for number, _ in starts[1:]] + [sys.maxsize]
    return {name: [each for each in tree.body if start < each.lineno < end] for (start, name), end in zip(starts, ends)}


def prepare(source: str, *settings: str) -> str:
    """Compiles the program. Returns its syntax error, or an empty string if it has none.

    With `settings` the program is recorded. They are 1 to follow its path and otherwise 0, and the recorder's limits.
    """
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        tree = ast.parse(source, NAME)
        bodies = split_into_modules(source, tree)
        prepared["make_recorder"] = lambda: None
        if settings:
            follows_path, *limits = map(int, settings)
            rewriter = Rewriter(tree, follows_path == 1)
            bodies = {name: rewriter.block(body) for name, body in bodies.items()}
            prepared["make_recorder"] = lambda: Recorder(rewriter, *limits)
        prepared["modules"] = {}
        for name, tree.body in bodies.items():
            prepared["modules"][name] = compile(ast.fix_missing_locations(tree), NAME, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return ""


def run(watch: Callable[[bool], None] = lambda is_on: None) -> str:
    """Runs the program once, and returns how it ended. `watch` switches the page's time limit on and off."""
    os.chdir(FOLDER)
    attach(0, INPUT, os.O_RDONLY)
    sys.stdin = sys.__stdin__ = real_open(0, closefd=False)
    sys.stdout = sys.__stdout__ = writer(1, OUTPUT)
    sys.stderr = sys.__stderr__ = writer(2, ERRORS)
    recorder = prepared["make_recorder"]()
    vars(builtins).update(BUILTINS, gridstep=recorder, exit=sys.exit, quit=sys.exit, open=open_for_program)
    io.open = open_for_program
    sys.argv = [NAME]
    # `fileinput` keeps a reference to the previous run's input, so it must be imported afresh.
    sys.modules.pop("fileinput", None)
    sys.setrecursionlimit(RECURSION_LIMIT)

    ending, failure = "finished", ""
    names = {"__name__": "__main__", "__file__": os.path.join(FOLDER, NAME)}
    try:
        try:
            watch(True)
            exec(prepared["modules"]["__main__"], names)
        finally:
            atexit._run_exitfuncs()
            watch(False)
    except SystemExit as stop:
        if stop.code not in (None, 0):
            ending, failure = "crashed", f"exit({stop.code!r})\n"
    except (KeyboardInterrupt, RecordingFull):
        ending = "timed-out"
    except Flooded:
        ending = "flooded"
    except BaseException as error:
        sys.setrecursionlimit(RECURSION_LIMIT)
        calls = [call for call in traceback.extract_tb(error.__traceback__, -200) if call.filename == NAME]
        ending = "crashed"
        failure = "".join(traceback.format_list(calls[-8:]) + traceback.format_exception_only(type(error), error))

    for stream in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError, Flooded):
            pass  # The program closed it, which flushed it.
    # Files that the program left open must close their descriptors now, not during the next run.
    sys.stdin = sys.stdout = sys.stderr = sys.__stdin__ = sys.__stdout__ = sys.__stderr__ = None
    trace = recorder.trace() if recorder else []
    names.clear()
    if len(prepared["modules"]) > 1:
        OWN_MODULES.forget()
    gc.collect()
    with real_open(ERRORS, "ab") as errors:
        errors.writelines([failure.encode("utf-8", "replace"), *trace])
    return ending


def serve() -> None:
    """Runs the program for each line on standard input. The command line kills this process if a run takes too long."""
    orders, replies = real_open(os.dup(0)), real_open(os.dup(1), "w")
    stand_in()
    with real_open(NAME, encoding="utf-8") as source, real_open(ERRORS, "w", encoding="utf-8") as errors:
        state = "refused" if errors.write(prepare(source.read(), *sys.argv[1:])) else "ready"
    print("gridstep", state, 0, file=replies, flush=True)
    for _ in orders:
        start = time.process_time()
        ending = run()
        print("gridstep", ending, round(1000 * (time.process_time() - start)), file=replies, flush=True)


if __name__ == "__main__" and sys.platform != "emscripten":
    # This is the largest stack that Windows allows.
    threading.stack_size(255 << 20)
    server = threading.Thread(target=serve)
    wait = server.join
    server.start()
    wait()

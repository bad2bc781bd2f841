"""Runs a student's program inside Pyodide as a judge would: on real standard streams, with fresh globals."""

import builtins
import gc
import io
import linecache
import os
import sys
import threading
import traceback

NAME = "main.py"
BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = 1000

# The browser has no threads. Programs start one only to get a deeper stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda self: self.run()
threading.Thread.join = lambda self, timeout=None: None
os._exit = sys.exit


def attach(descriptor: int, path: str, flags: int) -> None:
    """Points a standard descriptor at a file, so that `open(0)` and `os.read(0, …)` work too."""
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def run(source: str, text: str, most_output: int, watch) -> tuple[str, str, str]:
    """Returns how the run ended, its output and its errors. `watch` switches the time limit on and off."""
    with open("/tmp/in", "w") as file:
        file.write(text)
    attach(0, "/tmp/in", os.O_RDONLY)
    attach(1, "/tmp/out", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)
    sys.stderr = errors = io.StringIO()
    vars(builtins).update(BUILTINS, exit=sys.exit, quit=sys.exit)
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    sys.setrecursionlimit(RECURSION_LIMIT)

    ending, names = "finished", {"__name__": "__main__"}
    try:
        try:
            watch(True)
            exec(compile(source, NAME, "exec"), names)
        finally:
            watch(False)
    except SystemExit as stop:
        if stop.code not in (None, 0):
            ending = "crashed"
            errors.write(f"exit({stop.code!r})\n")
    except KeyboardInterrupt:
        ending = "timed-out"
    except BaseException as error:
        ending = "crashed"
        errors.writelines(traceback.format_exception(type(error), error, error.__traceback__.tb_next))

    try:
        sys.stdout.flush()
    except (OSError, ValueError):
        pass  # The program closed it, which flushed it.
    # Files that the program left open must close their descriptors now, not during the next run.
    names.clear()
    sys.stdin = sys.stdout = None
    gc.collect()
    with open("/tmp/out", errors="replace") as file:
        output = file.read(most_output)
    return "flooded" if len(output) == most_output else ending, output, errors.getvalue()

"""Runs inside Pyodide, since bytecode is for one version of Python. Whatever has been imported is compiled."""

import sys

# Besides what Pyodide itself imports: the harness's modules, and those that solutions use.
for name in "atexit collections copy gc heapq linecache queue threading traceback typing".split():
    __import__(name)
USED = {getattr(module, "__file__", None) for module in sys.modules.values()}

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
# Of the kind that is not checked against a source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

with ZipFile(LIBRARY) as library, ZipFile("/compiled.zip", "w") as compiled:
    for entry in library.infolist():
        content, path = library.read(entry), f"{LIBRARY}/{entry.filename}"
        if path in USED:
            content = HEADER + marshal.dumps(compile(content, path, "exec"))
            entry.filename += "c"
        compiled.writestr(entry, content, ZIP_DEFLATED)

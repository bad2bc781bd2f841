"""The functions that probes call in Python, through the name `gridstep`. Each returns the index that it wraps."""

import collections
import types
from typing import Any, Iterable, Iterator, Optional

PLAIN = (int, bool, str, float)
LISTS = (list, tuple, set, collections.deque)
# Longer values are left out, because they are too long to read beside a line of code.
MAX_ITEMS, MAX_LETTERS = 12, 70


class Endless(BaseException):
    """Raised in an endless loop. It is not an `Exception`, so `except Exception` does not catch it."""


class Probes:
    def __init__(self, most: int) -> None:
        self.most, self.count, self.lines = most, 0, 0
        self.notes: "list[str]" = []
        # An index may itself contain an array access, so each row waits on a stack for its column.
        self.rows: "list[Any]" = []
        # A cell that is about to be assigned: its site, indices, container and key. The next probe reads its value.
        self.written: "Optional[tuple[int, Any, Any, Any]]" = None
        self.variables: "dict[str, str]" = {}

    def flush(self) -> None:
        if self.written:
            (site, at, holder, key), self.written = self.written, None
            self.cell(site, at, peek(holder, key))

    def note(self, text: str) -> None:
        self.flush()
        self.count += 1
        if self.count <= self.most + 1:
            self.notes.append(text if self.count <= self.most else "cut")
        elif self.count > 4 * self.most:
            raise Endless

    def cell(self, site: int, at: Any, value: Any) -> None:
        if type(at) in (tuple, list) and len(at) >= 2 and type(at[0]) is type(at[1]) is int:
            self.note(f"{site} {at[0]} {at[1]} {value if type(value) in PLAIN else ''}")

    def row(self, row: Any) -> Any:
        self.rows.append(row)
        return row

    def read(self, site: int, array: Any, column: Any) -> Any:
        row = self.rows.pop()
        self.cell(site, (row, column), peek(peek(array, row), column))
        return column

    def write(self, site: int, array: Any, column: Any) -> Any:
        row = self.rows.pop()
        self.flush()
        self.written = (site, (row, column), peek(array, row), column)
        return column

    def write_key(self, site: int, array: Any, key: Any) -> Any:
        self.flush()
        self.written = (site, key, array, key)
        return key

    def read_key(self, site: int, array: Any, key: Any) -> Any:
        self.cell(site, key, peek(array, key))
        return key

    def test(self, site: int, cells: Any, at: Any) -> Any:
        can_look = type(cells) in (list, collections.deque) or type(cells) in (set, dict) and type(at) is tuple
        self.cell(site, at, at in cells if can_look else None)
        return at

    def each(self, site: int, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.note(str(site))
            yield item

    def watch_lines(self, frame: types.FrameType, event: str, _: Any) -> Any:
        """A hook for `sys.settrace` that records each line before it runs, with the variables that have changed."""
        if frame.f_code.co_filename != "main.py" or self.lines > self.most // 4 or self.count > self.most:
            return None
        if event == "line" and frame.f_code.co_name in ("<module>", frame.f_code.co_name.strip("<")):
            self.flush()
            now = {name: text for name, value in frame.f_locals.items() if name[0] != "_" for text in [shown(value)] if text}
            changes = [f"\t{name}={text}" for name, text in now.items() if self.variables.get(name) != text]
            gone = [f"\t{name}=" for name in self.variables if name not in now]
            self.notes.append(f"={frame.f_lineno}" + "".join(changes + gone))
            self.variables, self.lines = now, self.lines + 1
        return self.watch_lines

    def text(self) -> str:
        self.count = min(self.count, self.most + 1)
        self.flush()
        return "".join(f"@@{note}\n" for note in self.notes)


def peek(array: Any, index: Any) -> Any:
    """Returns `array[index]` or None, without running the program's own code or adding to a `defaultdict`."""
    try:
        return dict.get(array, index) if isinstance(array, dict) else array[index] if type(array) in (list, tuple, str) else None
    except (IndexError, TypeError):
        return None


def shown(value: Any) -> Optional[str]:
    if type(value) in PLAIN or type(value) in LISTS and len(value) <= MAX_ITEMS:
        text = repr(value)
        return text if len(text) <= MAX_LETTERS else None
    return None

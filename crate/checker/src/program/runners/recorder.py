"""Records a Python program's arrays. The text of rewrite.py is prepended to this file.

It keeps a copy of every row. After the program has changed a list, the list is compared with its copy.
crate/checker/src/recording/trace.rs describes the events that it writes.
"""

import collections
import itertools
import sys
from typing import Any, Callable, Optional

LISTS = (list, collections.deque)
ROWS = (*LISTS, tuple, str)
# The entries of a queue are a cell and a few numbers. A list of such short lists that is taken from is not a grid.
MAX_ENTRY_LENGTH = 4
# A function's array stays watched for a while after the function has returned, because the caller may give it a name.
MAX_UNNAMED = 8
# Longer values are cut off, because they are too long to read in a cell or beside a line of code.
MAX_CELL_LETTERS, MAX_VARIABLE_LETTERS, MAX_VARIABLE_ITEMS = 20, 400, 30
# Looking at the variables is slow, so it is done for only this many lines.
MAX_VARIABLE_LINES = 40_000
# Events are joined in batches, because a million short strings would take far more memory.
BATCH = 10_000


class RecordingFull(BaseException):
    """Stops the program. It is not an `Exception`, so `except Exception` does not catch it."""


def cell_text(value: Any) -> str:
    kind = type(value)
    if kind is str:
        return "'" + repr(value[:MAX_CELL_LETTERS])[1:-1].replace("\\\\", "\\")
    if kind is int and value.bit_length() > 200:
        return "'huge"
    if kind in (int, bool, float) or value is None:
        return repr(value)
    return "'" + repr(value)[:MAX_CELL_LETTERS] if kind is tuple and all(type(each) is int for each in value) else ""


def variable_text(value: Any) -> str:
    """Returns a short text for a plain value, or for a collection of plain values or cells."""
    if type(value) not in (*LISTS, tuple, set):
        return repr(value[:MAX_CELL_LETTERS]) if type(value) is str else cell_text(value)
    items = list(itertools.islice(value, MAX_VARIABLE_ITEMS))
    inner = (part for item in items for part in (item[:MAX_VARIABLE_ITEMS] if type(item) in (list, tuple) else [item]))
    if not all(type(part) in (int, bool, float, str) for part in inner):
        return ""
    text = repr(items)[1:-1][:MAX_VARIABLE_LETTERS] + (", …" if len(value) > len(items) else "")
    return {tuple: "({})", set: "{{{}}}"}.get(type(value), "[{}]").format(text)


class Shadow:
    """Our copy of one list of an array. Its items are values in the last dimension, and otherwise shadows."""

    __slots__ = ("array", "path", "source", "items")

    def __init__(self, array: "WatchedArray", path: "tuple[int, ...]") -> None:
        self.array, self.path = array, path
        self.source: Any = None
        self.items: "list[Any]" = []


class WatchedArray:
    def __init__(self, number: int, depth: int) -> None:
        self.number, self.depth, self.name_count = number, depth, 0
        self.root = Shadow(self, ())


class Target:
    """Stands for a list on the left of an assignment. It passes the assignment on, and then records it."""

    __slots__ = ("holder", "after")

    def __init__(self, holder: Any, after: Callable[[Any, Any], None]) -> None:
        self.holder, self.after = holder, after

    def __getitem__(self, key: Any) -> Any:
        return self.holder[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.holder[key] = value
        self.after(key, value)

    def __delitem__(self, key: Any) -> None:
        del self.holder[key]
        self.after(None, None)


class Recorder:
    def __init__(self, rewriter: "Rewriter", max_details: int, max_changes: int, max_idle: int, max_work: int) -> None:
        self.rewriter, self.max_idle = rewriter, max_idle
        self.details_left, self.changes_left, self.first_values_left = max_details, max_changes, max_changes
        self.work, self.max_work, self.work_at_change = 0, max_work, 0
        self.is_cut = False
        self.batches: "list[bytes]" = []
        self.events = [f"S{line}\t{kind}\t{array}\t{indices}" for line, kind, array, indices in rewriter.sites]
        self.is_loop = [kind in ("for", "while") for _, kind, _, _ in rewriter.sites]
        # For each site, how many changes were left when it was last reached.
        self.last_reached = [0] * len(rewriter.sites)
        # The shadows of each list, by the list's id. One list can be several rows, as in `[[0] * m] * n`.
        self.shadows: "dict[int, list[Shadow]]" = {}
        self.arrays: "dict[int, WatchedArray]" = {}
        self.unnamed: "collections.deque[WatchedArray]" = collections.deque()
        self.array_count = 0
        # For each name, the call depth and the array of each variable that has it, outermost first.
        self.names: "dict[str, list[list[Any]]]" = {}
        self.local_names: "list[list[str]]" = [[]]
        self.variables: "dict[str, str]" = {}
        self.variable_lines_left = MAX_VARIABLE_LINES

    def trace(self) -> "list[bytes]":
        """Ends the recording, and returns its events. A change that no call has reported is found here."""
        try:
            for array in list(self.arrays.values()):
                self.compare(0, array.root, array.root.source)
        except RecordingFull:
            pass
        self.join_events()
        return self.batches

    def join_events(self) -> None:
        self.batches.append("".join(f"\x1e{event}\n" for event in self.events).encode("utf-8", "replace"))
        self.events.clear()

    def cut(self) -> None:
        if not self.is_cut:
            self.events.append("c")
        self.is_cut, self.max_work, self.changes_left, self.first_values_left = True, 0, 0, 0
        raise RecordingFull

    def add_detail(self, event: str) -> None:
        self.events.append(event)
        self.details_left -= 1
        if self.details_left == 0:
            self.events.append("d")

    def start(self, site: int) -> None:
        """A statement or a round of a loop starts."""
        self.work += 1
        if self.work > self.max_work or self.work - self.work_at_change > self.max_idle:
            self.cut()
        if self.details_left > 0:
            if self.variable_lines_left > 0:
                self.note_variables(site, sys._getframe(1).f_locals)
            self.add_detail(f"l{site}")
        elif self.is_loop[site] and self.last_reached[site] != self.changes_left:
            self.last_reached[site] = self.changes_left
            self.events.append(f"l{site}")
        if len(self.events) > BATCH:
            self.join_events()

    def round(self, site: int) -> bool:
        """A round of a comprehension starts."""
        if self.details_left > 0:
            self.add_detail(f"l{site}")
        return True

    def note_variables(self, site: int, variables: "dict[str, Any]") -> None:
        self.variable_lines_left -= 1
        shown = variables.items() if self.variable_lines_left > 0 else []
        now = {name: variable_text(value) for name, value in shown if name[0] != "_" and id(value) not in self.arrays}
        for name in [*now, *(name for name in self.variables if name not in now)]:
            if now.get(name, "") != self.variables.get(name, ""):
                self.events.append(f"v{site}\t{name}\t{now.get(name, '')}")
        self.variables = now

    def printed(self, site: int) -> None:
        if self.details_left > 0 and not sys.stdout.closed:
            sys.stdout.write("\x1e")
            self.add_detail(f"o{site}")

    def read(self, site: int, value: Any, *indices: Any) -> Any:
        """Returns `value[i][j]`."""
        array, cell, result = self.arrays.get(id(value)), [], None
        try:
            for index in indices:
                is_from_end = type(index) is int and index < 0 and type(value) in ROWS and -index <= len(value)
                cell.append(index + len(value) if is_from_end else index)
                value = value[index]
            result = value
            return value
        finally:
            if self.details_left > 0 and self.rewriter.follows_path:
                self.visit(site, indices if len(indices) > 1 else indices[0], cell_text(result) if result is not None else "", array)
            elif self.details_left > 0 and array and all(type(index) is int for index in indices):
                self.add_detail(f"r{site} {array.number} {' '.join(map(str, (*cell, *indices[len(cell):])[:3]))}")

    def visit(self, site: int, cell: Any, text: str = "", array: Optional[WatchedArray] = None) -> None:
        """Records a cell that may be on the program's path."""
        if self.details_left > 0 and type(cell) in (tuple, list) and len(cell) > 1 and type(cell[0]) is type(cell[1]) is int:
            self.add_detail(f"r{site} {array.number if array else -1} {cell[0]} {cell[1]}\t{text}")

    def test(self, site: int, cell: Any, cells: Any) -> Any:
        """Records `cell in cells`, and returns the cell."""
        can_look = type(cells) in LISTS or type(cells) in (set, dict) and type(cell) is tuple
        self.visit(site, cell, repr(cell in cells) if can_look else "")
        return cell

    def target(self, site: int, name: Optional[str], owner: Any, scope: str, holder: Any, *outer: Any) -> Target:
        """Returns what stands for `holder[i]` in `holder[i][j] = value`."""
        for index in outer:
            holder = holder[index]

        def after(key: Any, value: Any) -> None:
            shadows = self.shadows.get(id(holder))
            if shadows:
                for shadow in list(shadows):
                    self.assigned(site, shadow, key)
            elif name and (outer or type(value) in ROWS):
                self.bind(site, name, owner, scope)
            if not shadows and self.rewriter.follows_path:
                self.visit(site, (*outer, key) if outer else key, cell_text(value))

        return Target(holder, after)

    def assigned(self, site: int, shadow: Shadow, key: Any) -> None:
        if type(key) is not int or len(shadow.source) != len(shadow.items):
            return self.compare(site, shadow, shadow.source)
        index, value = key % len(shadow.items), shadow.source[key]
        if len(shadow.path) + 1 < shadow.array.depth:
            return self.compare(site, shadow.items[index], value)
        old, shadow.items[index] = shadow.items[index], value
        if type(old) is not type(value) or old != value:
            self.write("w", site, shadow, index, 1, cell_text(value))
        elif self.details_left > 0:
            self.add_detail(f"w{site} {shadow.array.number} 1 {' '.join(map(str, shadow.path))} {index}\t{cell_text(value)}")

    def method(self, site: int, name: Optional[str], owner: Any, scope: str, holder: Any, method: str) -> Any:
        """Returns a method that changes `holder`, such as its `append`, in a form that records the change."""
        if type(holder) not in LISTS:
            return getattr(holder, method)

        def recorded(*arguments: Any, **options: Any) -> Any:
            result = getattr(holder, method)(*arguments, **options)
            if not self.compare_list(site, holder) and name and arguments:
                self.bind(site, name, owner, scope)
            return result

        return recorded

    def function(self, site: int, function: Any) -> Any:
        """The same for a function that changes its first argument."""

        def recorded(*arguments: Any, **options: Any) -> Any:
            result = function(*arguments, **options)
            self.compare_list(site, arguments[0] if arguments else None)
            return result

        return recorded

    def compare_list(self, site: int, holder: Any) -> bool:
        """Compares a list with its shadows, and returns whether it has any."""
        shadows = list(self.shadows.get(id(holder), ()))
        for shadow in shadows:
            self.compare(site, shadow, holder)
        return bool(shadows)

    def write(self, letter: str, site: int, shadow: Shadow, index: int, count: int, text: str) -> None:
        if min(self.changes_left, self.first_values_left) <= 0:
            self.cut()
        if letter == "f":
            self.first_values_left -= 1
        else:
            self.changes_left -= 1
        self.work_at_change = self.work
        self.events.append(f"{letter}{site} {shadow.array.number} {count} {' '.join(map(str, (*shadow.path, index)))}\t{text}")
        if len(self.events) > BATCH:
            self.join_events()

    def compare(self, site: int, shadow: Shadow, source: Any) -> None:
        if source is not shadow.source:
            self.release(shadow)
            shadow.source = source
            if type(source) in LISTS:
                self.shadows.setdefault(id(source), []).append(shadow)
        old, items = shadow.items, list(source) if type(source) in ROWS else []
        self.work += 1 + len(items) // 100
        if len(items) < len(old):
            self.events.append(f"s{site} {shadow.array.number} {' '.join(map(str, (*shadow.path, len(items))))}")
        if len(shadow.path) + 1 < shadow.array.depth:
            while len(old) > len(items):
                self.release_all(old.pop())
            old += [Shadow(shadow.array, (*shadow.path, index)) for index in range(len(old), len(items))]
            for child, row in zip(old, items):
                self.compare(site, child, row)
        elif items != old:
            shadow.items, index = items, 0
            kinds = (("f" if at >= len(old) else "w" if value != old[at] else "", value) for at, value in enumerate(items))
            for (letter, value), run in itertools.groupby(kinds):
                count = len(list(run))
                if letter:
                    self.write(letter, site, shadow, index, count, cell_text(value))
                index += count

    def release(self, shadow: Shadow) -> None:
        others = [each for each in self.shadows.pop(id(shadow.source), ()) if each is not shadow]
        if others:
            self.shadows[id(shadow.source)] = others

    def release_all(self, shadow: Shadow) -> None:
        self.release(shadow)
        if len(shadow.path) + 1 < shadow.array.depth:
            for child in shadow.items:
                self.release_all(child)

    def depth_of(self, name: str, value: Any) -> int:
        """Returns how many dimensions a list has, or 0 if it is no grid or has no cell yet."""
        # A list of tuples is usually a list of cells, and a list of strings the words of a line.
        is_used_as_grid = name in self.rewriter.indexed_twice or name in self.names
        for row in itertools.islice(value, 2000):
            if type(row) not in ROWS or not row:
                continue
            is_short = len(row) <= MAX_ENTRY_LENGTH
            is_queue = type(value) is not list or name in self.rewriter.taken_from
            if not is_used_as_grid and (type(row) is str or is_short and (is_queue or type(row) is tuple)):
                return 0
            if type(row[0]) not in LISTS:
                return 2 if cell_text(row[0]) else 0
            cell = next((each[0] for each in row if type(each) in LISTS and each), row)
            if cell is not row:
                return 3 if cell_text(cell) else 0
        return 0

    def bind(self, site: int, name: str, value: Any, scope: str) -> None:
        """A variable has got a value."""
        array = self.arrays.get(id(value))
        # A parameter is only another name for an array that is already shown.
        if array and scope == "parameter" and array.name_count > 0 and name not in self.names:
            return
        if not array and type(value) in (*LISTS, tuple):
            array = self.watch(site, value, self.depth_of(name, value))
        if scope != "parameter" and type(value) in LISTS:
            self.compare_list(site, value)
        if not array and not self.names.get(name):
            return
        variables = self.names.setdefault(name, [])
        depth = {"global": 0, "nonlocal": variables[-1][0] if variables else 0}.get(scope, len(self.local_names) - 1)
        shown = variables[-1][1] if variables else None
        variable = next((each for each in variables[:1] + variables[-1:] if each[0] == depth), None)
        if not variable:
            variable = [depth, None]
            variables.insert(len(variables) if depth else 0, variable)
            self.local_names[depth].append(name)
        self.rename(site, name, variable, array, shown)

    def watch(self, site: int, value: Any, depth: int) -> Optional[WatchedArray]:
        if depth == 0:
            return None
        array = self.arrays[id(value)] = WatchedArray(self.array_count, depth)
        self.array_count += 1
        self.events.append(f"a{site} {array.number}" + " 0" * depth)
        self.compare(site, array.root, value)
        return array

    def rename(self, site: int, name: str, variable: "list[Any]", array: Optional[WatchedArray], shown: Optional[WatchedArray]) -> None:
        """Gives a variable another array. `shown` is the array that was shown under its name."""
        old, variable[1] = variable[1], array
        now = self.names[name][-1][1] if self.names[name] else None
        if now is not shown:
            self.events.append(f"n{site} {now.number if now else -1}\t{name}")
        if array:
            array.name_count += 1
        if old:
            old.name_count -= 1
            if old.name_count == 0 and old not in self.unnamed:
                self.unnamed.append(old)
        if len(self.unnamed) > MAX_UNNAMED:
            oldest = self.unnamed.popleft()
            if oldest.name_count == 0:
                del self.arrays[id(oldest.root.source)]
                self.release_all(oldest.root)
                self.events.append(f"x{site} {oldest.number}")

    def enter(self) -> None:
        self.local_names.append([])

    def leave(self, site: int) -> None:
        for name in self.local_names.pop():
            variable = self.names[name].pop()
            if not self.is_cut:
                self.rename(site, name, variable, None, variable[1])

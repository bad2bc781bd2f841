"""Adds calls to the recorder to a Python program's syntax tree. The program reaches the recorder as `gridstep`."""

import ast
from typing import Any, Optional

# The methods with which a list or a deque changes itself.
CHANGING_METHODS = "append appendleft extend extendleft insert pop popleft remove clear reverse sort rotate".split()
# The library functions that change their first argument.
CHANGING_FUNCTIONS = ("shuffle", "insort", "heapify", "heappush", "heappop", "setitem")
TAKING_METHODS = ("pop", "popleft", "heappop")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def call(method: str, *arguments: Any) -> ast.Call:
    nodes = [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Attribute(ast.Name("gridstep", ast.Load()), method, ast.Load()), nodes, [])


def path_of(node: ast.AST) -> Optional[str]:
    """Returns the text of a name such as `board` or `self.board`, which can be evaluated twice without harm."""
    if isinstance(node, ast.Attribute):
        owner = path_of(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def loaded(path: str) -> ast.expr:
    owner, _, name = path.rpartition(".")
    return ast.Attribute(loaded(owner), name, ast.Load()) if owner else ast.Name(name, ast.Load())


def index_of(node: ast.Subscript) -> Any:
    # Up to Python 3.8, an index is wrapped in a node of its own.
    return node.slice.value if type(node.slice).__name__ == "Index" else node.slice


def split_indices(node: ast.AST) -> "tuple[Any, list[Any]]":
    """Splits `a[i][j]` into `a` and its indices. A slice ends the search."""
    indices: "list[Any]" = []
    while isinstance(node, ast.Subscript) and not any(isinstance(each, ast.Slice) for each in ast.walk(node.slice)):
        indices.insert(0, index_of(node))
        node = node.value
    return node, indices


def called_name(node: ast.Call) -> str:
    return getattr(node.func, "attr", None) or getattr(node.func, "id", "")


def assigned_paths(target: ast.AST) -> "list[str]":
    if isinstance(target, (ast.Tuple, ast.List)):
        return [path for each in target.elts for path in assigned_paths(each)]
    return [path for path in [path_of(target)] if path]


def targets_of(statement: ast.AST) -> "list[Any]":
    if isinstance(statement, ast.Assign):
        return statement.targets
    return [statement.target] if isinstance(statement, (ast.AugAssign, ast.AnnAssign)) and statement.value else []


def sum_targets(statement: ast.AST) -> "list[Any]":
    """Returns what a statement assigns a sum to. Adding a constant, as in `time += 1`, is a counter and not a sum."""
    if isinstance(statement, ast.AugAssign):
        is_sum = isinstance(statement.op, ast.Add) and bool(list(ast.iter_child_nodes(statement.value)))
        return [statement.target] if is_sum else []
    if not isinstance(statement, ast.Assign):
        return []
    target, sums = statement.targets[0], sum(isinstance(each, ast.Add) for each in ast.walk(statement.value))
    return getattr(target, "elts", [target]) if sums >= len(getattr(statement.value, "elts", [target])) else []


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.AST, follows_path: bool) -> None:
        self.follows_path = follows_path
        # Each site is its line, its kind, the array that it looks into and its indices. Site 0 stands for an unknown line.
        self.sites = [(0, "statement", "", "")]
        # The scope of each name that the current function declares. It is None outside functions.
        self.scopes: "Optional[dict[str, str]]" = None
        self.line = 0
        self.indexed_twice: "set[Optional[str]]" = set()
        self.taken_from: "set[Optional[str]]" = set()
        for node in ast.walk(tree):
            array, indices = split_indices(node)
            if len(indices) > 1 and list(ast.iter_child_nodes(indices[1])):
                self.indexed_twice.add(path_of(array))
            if isinstance(node, ast.Call) and called_name(node) in TAKING_METHODS:
                self.taken_from.update(path_of(each) for each in [getattr(node.func, "value", node), *node.args[:1]])

    def site(self, kind: str, line: int, array: Optional[str] = "", indices: "Any" = ()) -> int:
        texts = [ast.unparse(each) if hasattr(ast, "unparse") else ast.dump(each) for each in indices]
        self.sites.append((line, kind, array or "", ",".join(texts)))
        return len(self.sites) - 1

    def scope_of(self, path: str) -> str:
        return "global" if self.scopes is None or "." in path else self.scopes.get(path, "nonlocal")

    def bindings(self, site: int, paths: "list[str]", scope: str = "") -> "list[ast.stmt]":
        return [ast.Expr(call("bind", site, path, loaded(path), scope or self.scope_of(path))) for path in paths]

    def block(self, statements: "list[ast.stmt]") -> "list[ast.stmt]":
        rewritten: "list[ast.stmt]" = []
        sums: "list[Any]" = []
        for statement in statements:
            sums = sums + sum_targets(statement) if len(sums) == 1 and len(sum_targets(statement)) == 1 else sum_targets(statement)
            move = self.move(statement, sums)
            rewritten += [ast.copy_location(each, statement) for each in self.statement(statement) + move]
        return rewritten

    def move(self, statement: ast.stmt, sums: "list[Any]") -> "list[ast.stmt]":
        """Two sums in a row, such as `nr = r + dr[d]; nc = c + dc[d]`, or a pair of sums, may be a move to the next cell."""
        is_pair = len(sums) == 1 and isinstance(getattr(statement, "value", None), (ast.Tuple, ast.List))
        if not self.follows_path or not (len(sums) == 2 or is_pair):
            return []
        values = []
        for target in sums:
            array, indices = split_indices(target)
            if not path_of(array) or any(list(ast.iter_child_nodes(index)) for index in indices):
                return []
            values.append(ast.Subscript(target.value, target.slice, ast.Load()) if indices else loaded(path_of(array)))
        cell = values[0] if is_pair else ast.Tuple(values, ast.Load())
        return [ast.Expr(call("visit", self.site("move", statement.lineno, "", sums), cell))]

    def statement(self, node: Any) -> "list[ast.stmt]":
        if isinstance(node, FUNCTIONS):
            return [self.function(node)]
        # A `__future__` import must stay first, and only a docstring may come before it.
        is_silent = isinstance(node, (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.ClassDef, ast.Try))
        is_silent |= isinstance(node, ast.Expr) and not list(ast.iter_child_nodes(node.value))
        kind = {ast.For: "for", ast.While: "while", ast.If: "condition"}.get(type(node), "statement")
        is_exit = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and called_name(node.value) in ("exit", "quit")
        if is_exit or isinstance(node, (ast.Break, ast.Continue, ast.Return)):
            kind = "leaving"
        self.line = node.lineno
        site = self.site(kind, self.line)
        start = [] if is_silent else [ast.Expr(call("start", site))]
        after = self.bindings(site, [path for target in targets_of(node) for path in assigned_paths(target)])
        is_simple = not hasattr(node, "body") and not isinstance(node, (ast.Return, ast.Raise))
        if is_simple and any(isinstance(each, ast.Call) and called_name(each).endswith(("print", "write", "writelines")) for each in ast.walk(node)):
            after.append(ast.Expr(call("printed", site)))
        self.children(node)
        if kind not in ("for", "while"):
            return [*start, node, *after]
        node.body[:0] = [ast.copy_location(each, node) for each in start]
        return [node]

    def children(self, node: Any) -> None:
        """Rewrites the expressions of a statement, and then its blocks."""
        names = [name for name in ("body", "handlers", "cases", "orelse", "finalbody") if hasattr(node, name)]
        blocks = {name: getattr(node, name) for name in names}
        for name in blocks:
            setattr(node, name, [])
        self.generic_visit(node)
        for name, block in blocks.items():
            if name in ("handlers", "cases"):
                for clause in block:
                    self.children(clause)
            setattr(node, name, block if name in ("handlers", "cases") else self.block(block))

    def function(self, node: Any) -> ast.stmt:
        outer, inside = self.scopes, list(ast.walk(node))
        parameters = [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        stored = [each.id for each in inside if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)]
        self.scopes = dict.fromkeys(parameters + stored, "local")
        for each in inside:
            if isinstance(each, (ast.Global, ast.Nonlocal)):
                self.scopes.update(dict.fromkeys(each.names, type(each).__name__.lower()))
        named = [each.arg for each in node.args.args]
        node.body = self.bindings(self.site("statement", node.lineno), named, "parameter") + self.block(node.body)
        # A generator is left and entered again without ending, so its names count as those of its caller.
        if not any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in inside):
            leave = call("leave", self.site("statement", node.lineno))
            node.body = [ast.Expr(call("enter")), ast.Try(node.body, [], [], [ast.Expr(leave)])]
        self.scopes = outer
        return node

    def owner(self, node: ast.AST) -> "list[Any]":
        """Returns the name, value and scope of the variable that a list is part of. A change may turn it into a grid."""
        path = path_of(split_indices(node)[0])
        return [path, loaded(path), self.scope_of(path)] if path else [None, None, None]

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        array, indices = split_indices(node)
        is_key = self.follows_path and len(indices) == 1 and isinstance(indices[0], ast.Tuple)
        is_cell = len(indices) > 1 or is_key
        if not isinstance(node.ctx, ast.Load):
            site = self.site("write" if is_cell else "statement", self.line, path_of(array), indices)
            holder, outer = (array, indices[:-1]) if indices else (node.value, [])
            owner = self.owner(node.value)
            node.value = call("target", site, *owner, *map(self.visit, [holder, *outer]))
            node.slice = self.visit(node.slice)
            return node
        if not is_cell:
            return self.generic_visit(node)
        site = self.site("read", node.lineno, path_of(array), indices)
        return ast.copy_location(call("read", site, *map(self.visit, [array, *indices])), node)

    def visit_Call(self, node: Any) -> ast.AST:
        name = called_name(node)
        if name in CHANGING_METHODS and isinstance(node.func, ast.Attribute):
            owner = self.owner(node.func.value)
            self.generic_visit(node)
            node.func = call("method", self.site("statement", self.line), *owner, node.func.value, name)
            return node
        self.generic_visit(node)
        if name in CHANGING_FUNCTIONS:
            node.func = call("function", self.site("statement", self.line), node.func)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        if self.follows_path:
            node.ifs.insert(0, call("round", self.site("for", node.target.lineno)))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        is_test = self.follows_path and [type(each) for each in node.ops] in ([ast.In], [ast.NotIn])
        if not (is_test and isinstance(node.left, (ast.Name, ast.Tuple, ast.List))):
            return self.generic_visit(node)
        cells = path_of(node.comparators[0])
        site = self.site("test", node.lineno, cells, [node.left])
        self.generic_visit(node)
        node.left = call("test", site, node.left, cells and loaded(cells))
        return node

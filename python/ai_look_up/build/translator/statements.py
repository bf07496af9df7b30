"""A function's statements. Python scopes a variable to the function, and JS to a block."""

import ast
from collections.abc import Iterator

from .expressions import Expressions
from .inference import Source
from .names import js_name


def _names(*nodes: ast.AST) -> Iterator[ast.Name]:
    """Without those that belong to a comprehension."""
    for node in nodes:
        if isinstance(node, ast.Name):
            yield node
        own = {name.id for loop in getattr(node, "generators", []) for name in _names(loop.target)}
        yield from (name for name in _names(*ast.iter_child_nodes(node)) if name.id not in own)


class Body:
    def __init__(self, source: Source, function: ast.FunctionDef) -> None:
        self.js, self._lines = Expressions(source), source.text.splitlines()
        self._uses = list(_names(*function.body))
        self._declared = {parameter.arg for parameter in function.args.args}
        self._hoisted: list[str] = []
        self._statements = function.body[1:] if ast.get_docstring(function) else function.body

    def emit(self) -> str:
        block = self._block(self._statements)
        return (f"let {', '.join(self._hoisted)};\n" if self._hoisted else "") + block

    def _block(self, block: list[ast.stmt]) -> str:
        return "".join(
            self._comments(each) + self._statement(each, block[at:]) + "\n"
            for at, each in enumerate(block)
        )

    def _comments(self, node: ast.stmt) -> str:
        above = self._lines[node.lineno - 1].encode()[node.end_col_offset :].decode(errors="ignore")
        beside = node.lineno == node.end_lineno and above.strip().startswith("#")
        found, at = [above.strip()] if beside else [], node.lineno - 2
        while self._lines[at].strip().startswith("#"):
            found, at = [self._lines[at].strip(), *found], at - 1
        return "".join(f"//{line[1:]}\n" for line in found)

    def _keyword(self, target: ast.expr, scope: list[ast.AST]) -> str:
        """Declares in place if the names are new and live in `scope` alone, or else at the top."""
        names = {each.id for each in _names(target)}
        uses = [each for each in self._uses if each.id in names]
        new, self._declared = names - self._declared, self._declared | names
        if new == names and set(uses) <= set(_names(*scope)):
            stores = sum(isinstance(each.ctx, ast.Store) for each in uses)
            return "const " if stores == len(names) else "let "
        self._hoisted += sorted(map(js_name, new))
        return ""

    def _assign(self, target: ast.expr, value: str, rest: list[ast.stmt]) -> str:
        match target:
            case ast.Name() | ast.Tuple() if all(
                isinstance(each, (ast.Name, ast.Tuple, ast.Store)) for each in ast.walk(target)
            ):
                return f"{self._keyword(target, [*rest])}{self.js.value(target)} = {value};"
            case ast.Subscript(_, ast.Constant(str(key))) if key != "__proto__":
                return f"{self.js.value(target)} = {value};"
            case ast.Subscript(whole, key) if self.js.kinds(key) in ({"str"}, {"int"}):
                if self.js.kinds(key) == {"int"} and self.js.kinds(whole) != {"list"}:
                    self.js.refuse(key, "a key in JS is text; use an f-string")
                return f"py.put({self.js.value(whole)}, {self.js.value(key)}, {value});"
        self.js.refuse(target, "assign to names, or to one key or index at a time")

    def _check_growth(self, node: ast.stmt, target: ast.expr, value: ast.expr) -> None:
        """A number that is multiplied into itself outgrows JS within a few rounds."""
        growing = ast.unparse(target)
        match value:
            case ast.BinOp(left, ast.Mult(), right) if growing in map(ast.unparse, (left, right)):
                self.js.refuse(node, "it may overflow in JS; use portable.product")
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                self._check_growth(node, target, left)
                self._check_growth(node, target, right)

    def _statement(self, node: ast.stmt, rest: list[ast.stmt]) -> str:
        js = self.js
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                self._check_growth(node, target, value)
                return self._assign(target, js.value(value), rest)
            case ast.AugAssign(target, ast.Add(), value) if js.kinds(value) == {"list"}:
                return f"{js.value(target)}.push(...{js.value(value)});"
            case ast.AugAssign(target, ast.Add() | ast.Sub() as sign, value):
                self._check_growth(node, target, value)
                return self._assign(target, js.operation(node, target, sign, value), rest)
            case ast.Expr(ast.Call() as call):
                return f"{js.value(call)};"
            case ast.Return(value):
                return f"return {js.value(value) if value else ''};"
            case ast.If(test, body, otherwise):
                first = f"if ({js.test(test)}) {{\n{self._block(body)}}}"
                if len(otherwise) == 1 and isinstance(otherwise[0], ast.If):
                    return f"{first} else {self._statement(otherwise[0], otherwise)}"
                return first + (f" else {{\n{self._block(otherwise)}}}" if otherwise else "")
            case ast.While(test, body, []):
                return f"while ({js.test(test)}) {{\n{self._block(body)}}}"
            case ast.For(target, items, body, []):
                head = f"{self._keyword(target, [node])}{js.value(target)} of {js.items(items)}"
                return f"for ({head}) {{\n{self._block(body)}}}"
            case ast.Break() | ast.Continue():
                return f"{ast.unparse(node)};"
        js.refuse(node, "use an assignment, +=, -=, a call, if, for, while or return")

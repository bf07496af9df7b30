"""Expressions. Each is put in brackets, and the formatter takes out those that are not needed."""

import ast
import json

from .calls import translate_call
from .hazards import has_call
from .inference import Source
from .names import js_name

NUMBERS = {"int", "float", "bool"}
_SAME_TRUTH = {"bool", "int", "float", "str", "None", "record", "tuple"}
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_ORDER = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_OVERFLOW = "JS integers are exact only below 2**53; use portable.product, or a smaller constant"
# A fingerprint has 30 bits, so its product with a factor below this one is exact.
_LARGEST_FACTOR = 2**23


def _factor(node: ast.expr) -> float:
    """How many times over the numbers that are written in `node` multiply its variables."""
    match node:
        case ast.Constant(int(number)):
            return abs(number)
        case ast.UnaryOp(ast.USub(), operand):
            return _factor(operand)
        case ast.BinOp(left, ast.Mult(), right):
            return _factor(left) * _factor(right)
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            terms = [each for each in (left, right) if not isinstance(each, ast.Constant)]
            return max(map(_factor, terms), default=1)
    return 1


class Expressions:
    def __init__(self, source: Source) -> None:
        self.source, self.kinds, self.refuse = source, source.kinds, source.refuse

    def value(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int(number)) if abs(number) >= 2**53:
                self.refuse(node, _OVERFLOW)
            case ast.Constant(None | int() | float() | str() as constant):
                return json.dumps(constant, ensure_ascii=False)
            case ast.Name(name):
                return js_name(name)
            case ast.Attribute(ast.Name(table), name) if table.isupper():
                return f"{table}.{name}"
            case ast.JoinedStr(parts):
                return "`" + "".join(map(self._text_part, parts)) + "`"
            case ast.List(items) | ast.Tuple(items):
                return f"[{', '.join(map(self.value, items))}]"
            case ast.Starred(items):
                return f"...{self.items(items)}"
            case ast.Dict(keys, values):
                return f"({{{', '.join(map(self._property, keys, values))}}})"
            case ast.Subscript():
                return self._subscript(node)
            case ast.IfExp(test, chosen, other):
                return f"({self.test(test)} ? {self.value(chosen)} : {self.value(other)})"
            case ast.UnaryOp(ast.Not(), operand):
                return f"(!{self.test(operand)})"
            case ast.UnaryOp(ast.USub(), operand):
                return f"(-{self.value(operand)})"
            case ast.BoolOp(operator, operands):
                if any(self.kinds(each) - _SAME_TRUTH for each in operands[:-1]):
                    self.refuse(node, "an empty list or dict is true in JS; write `a if a else b`")
                return self._joined(operator, list(map(self.value, operands)))
            case ast.BinOp(left, operator, right):
                return self.operation(node, left, operator, right)
            case ast.Compare(first, operators, rest):
                pairs = zip([first, *rest], operators, rest, strict=False)
                if any(map(has_call, rest[:-1])):
                    self.refuse(node, "the middle would be worked out twice; name it first")
                return self._joined(ast.And(), [self._compare(node, *pair) for pair in pairs])
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                return self._mapped(loops, self.value(item))
            case ast.DictComp(key, item, loops) if self.kinds(key) == {"str"}:
                pair = f"[{self.value(key)}, {self.value(item)}]"
                return f"Object.fromEntries({self._mapped(loops, pair)})"
            case ast.Call():
                return translate_call(self, node)
        self.refuse(node, "it is outside the subset; see docs/translator.md")

    def test(self, node: ast.expr) -> str:
        """Where only its truth matters."""
        if isinstance(node, ast.BoolOp):
            return self._joined(node.op, list(map(self.test, node.values)))
        if self.kinds(node) == {"list"}:
            return f"{self.value(node)}.length"
        if self.kinds(node) - _SAME_TRUTH:
            self.refuse(node, "its truth differs in JS; use isinstance, `is None` or a comparison")
        return self.value(node)

    def items(self, node: ast.expr) -> str:
        """As an array."""
        if self.kinds(node) & {"dict", "record", "object"}:
            self.refuse(node, "key order differs in JS; use a list, or portable.sorted_keys")
        return f"[...{self.value(node)}]" if "str" in self.kinds(node) else self.value(node)

    def loop(self, loops: list[ast.comprehension]) -> tuple[str, str, list[str]]:
        """A comprehension's array, the name of each item, and its conditions."""
        [loop, *inner] = loops
        if inner:
            self.refuse(inner[0].iter, "a comprehension has one `for`; write a loop")
        return self.items(loop.iter), self.value(loop.target), list(map(self.test, loop.ifs))

    def _mapped(self, loops: list[ast.comprehension], body: str) -> str:
        chain, name, tests = self.loop(loops)
        chain += "".join(f".filter(({name}) => {test})" for test in tests)
        return chain if body == name and tests else f"{chain}.map(({name}) => {body})"

    def operation(self, node: ast.AST, left: ast.expr, sign: ast.operator, right: ast.expr) -> str:
        kinds, (a, b) = self.kinds(left) | self.kinds(right), map(self.value, (left, right))
        if isinstance(sign, ast.Add) and kinds in ({"list"}, {"str"}):
            return f"[...{a}, ...{b}]" if kinds == {"list"} else f"({a} + {b})"
        if kinds - NUMBERS:
            self.refuse(node, "both sides must be known to be numbers, or texts or lists for `+`")
        constant = any(isinstance(each, (ast.Constant, ast.Attribute)) for each in (left, right))
        is_small = constant and _factor(left) * _factor(right) < _LARGEST_FACTOR
        if isinstance(sign, ast.Mult) and "float" not in kinds and not is_small:
            self.refuse(node, _OVERFLOW)
        if type(sign) in _ARITHMETIC:
            return f"({a} {_ARITHMETIC[type(sign)]} {b})"
        if isinstance(sign, (ast.FloorDiv, ast.Mod)) and "float" not in kinds:
            return f"py.modulo({a}, {b})" if isinstance(sign, ast.Mod) else f"Math.floor({a} / {b})"
        self.refuse(node, f"only + - * / and, on integers, // and % are alike. {_OVERFLOW}")

    @staticmethod
    def _joined(operator: ast.boolop, operands: list[str]) -> str:
        return "(" + (" && " if isinstance(operator, ast.And) else " || ").join(operands) + ")"

    def _text_part(self, part: ast.expr) -> str:
        if isinstance(part, ast.FormattedValue):
            if part.format_spec or part.conversion != -1 or self.kinds(part.value) - {"str", "int"}:
                self.refuse(part.value, "JS prints it differently; use portable.as_text")
            return f"${{{self.value(part.value)}}}"
        return self.value(part)[1:-1].replace('\\"', '"').replace("`", "\\`").replace("$", "\\$")

    def _property(self, key: ast.expr | None, value: ast.expr) -> str:
        match key:
            case None:
                return f"...{self.value(value)}"
            case ast.Constant(str(name)) if name != "__proto__":
                item = self.value(value)
                return (
                    name if name == item and name.isidentifier() else f"{self.value(key)}: {item}"
                )
        if self.kinds(key) != {"str"}:
            self.refuse(key, "a key in JS is text; use an f-string")
        return f"[{self.value(key)}]: {self.value(value)}"

    def _bound(self, node: ast.expr, open_end: str) -> str:
        """None leaves that end of a slice open, whereas JS reads null as 0."""
        may_be_none = self.kinds(node) & {"None", "object"}
        return f"({self.value(node)} ?? {open_end})" if may_be_none else self.value(node)

    def _subscript(self, node: ast.Subscript) -> str:
        whole, kinds = self.value(node.value), self.kinds(node.value)
        match node.slice:
            case ast.Slice(start, end, None) if kinds in ({"str"}, {"list"}):
                bounds = self._bound(start, "0") if start else "0"
                bounds += f", {self._bound(end, 'undefined')}" if end else ""
                return (
                    f"py.slice({whole}, {bounds})" if "str" in kinds else f"{whole}.slice({bounds})"
                )
            case ast.Constant(str(key)) if key.isidentifier():
                return f"{whole}.{key}"
            case ast.Constant(int(index)) if kinds <= {"list", "tuple"}:
                return f"{whole}[{index:d}]"
            case index if kinds == {"list"} and self.kinds(index) == {"int"}:
                return f"{whole}.at({self.value(index)})"
            case key if self.kinds(key) == {"str"}:
                return f"{whole}[{self.value(key)}]"
        self.refuse(node, "index a list, or slice a list or text without a step")

    def _compare(self, node: ast.expr, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> str:
        a, b, ours, theirs = (
            self.value(left),
            self.value(right),
            self.kinds(left),
            self.kinds(right),
        )
        if isinstance(sign, (ast.In, ast.NotIn)):
            if "int" in ours and self.source.item_kinds(right) & {"bool", "object"}:
                self.refuse(node, "a bool is not a number in JS; look in a list of integers")
            if theirs <= {"dict", "record"}:
                if ours != {"str"}:
                    self.refuse(left, "a key in JS is text; rule out None, or use an f-string")
                found = f"Object.hasOwn({b}, {a})"
            elif theirs <= {"str", "list", "tuple"} and ours <= {"str", "int", "None"}:
                found = f"{b}.includes({a})"
            else:
                self.refuse(node, "`in` finds only a text or an integer; use any(...)")
            return f"(!{found})" if isinstance(sign, ast.NotIn) else found
        if type(sign) in _ORDER:
            if (ours | theirs) - NUMBERS:
                self.refuse(node, "only numbers are ordered alike; use portable.sorted_texts")
            return f"({a} {_ORDER[type(sign)]} {b})"
        both = (ours | theirs) - {"None"}
        if isinstance(sign, (ast.Is, ast.IsNot)):
            if not (isinstance(right, ast.Constant) or both == {"record"}):
                self.refuse(node, "use `is` with None, True, False or two records")
        elif not (
            both <= {"int", "float"}
            or both == {"bool"}
            or {"str"} in (ours - {"None"}, theirs - {"None"})
        ):
            self.refuse(node, "JS compares lists and records by identity; compare their parts")
        return f"({a} {'===' if isinstance(sign, (ast.Eq, ast.Is)) else '!=='} {b})"

"""Calls: of our own functions, and of the built-in ones and methods that have a like in JS."""

import ast
import builtins
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .expressions import Expressions

# By name and the kinds of the arguments. A method's first argument is its owner.
_TEMPLATES = {
    "len str": "py.size({0})",
    "len list": "{0}.length",
    "abs number": "Math.abs({0})",
    "int number": "Math.trunc({0})",
    "min number number": "Math.min({0}, {1})",
    "max number number": "Math.max({0}, {1})",
    "max number number number": "Math.max({0}, {1}, {2})",
    "min number number number": "Math.min({0}, {1}, {2})",
    "sum list": "py.sum({0})",
    "range number": "py.range(0, {0})",
    "range number number": "py.range({0}, {1})",
    "reversed list": "{0}.toReversed()",
    "enumerate list": "[...{0}.entries()]",
    "enumerate str": "[...[...{0}].entries()]",
    "zip list list": "py.zip({0}, {1})",
    ".append list any": "{0}.push({1})",
    ".pop list": "{0}.pop()",
    ".get dict str": "py.get({0}, {1}, null)",
    ".get dict str any": "py.get({0}, {1}, {2})",
    ".join str list": "{1}.join({0})",
    ".split str str": "{0}.split({1})",
    ".replace str str str": "py.replaceText({0}, {1}, {2})",
    ".startswith str str": "{0}.startsWith({1})",
    ".endswith str str": "{0}.endsWith({1})",
    ".strip str str": "py.strip({0}, {1})",
    ".lstrip str str": "py.stripStart({0}, {1})",
    ".rstrip str str": "py.stripEnd({0}, {1})",
    ".partition str str": "py.partition({0}, {1})",
    ".rpartition str str": "py.partitionLast({0}, {1})",
}
_INSTEAD = {
    "sorted": "JS sorts differently; use portable.sorted_texts",
    ".sort": "JS sorts differently; use portable.sorted_texts",
    "str": "JS prints differently; use an f-string or portable.as_text",
    "round": "JS rounds differently; use integers and //",
    ".lower": "case folds differently in JS; use portable.lower",
    **dict.fromkeys((".items", ".keys", ".values"), "key order differs; use portable.sorted_keys"),
}
_IS_INSTANCE = {
    "str": "(typeof {0} === 'string')",
    "bool": "(typeof {0} === 'boolean')",
    "list": "Array.isArray({0})",
    "dict": "py.isTable({0})",
}
_FAMILIES = {"int": "number", "float": "number", "bool": "number", "record": "dict"}
_FAMILIES |= {"Generator": "list", "tuple": "list"}


def _built_in(js: "Expressions", node: ast.Call, name: str, arguments: list[ast.expr]) -> str:
    if name in ("min", "max", "range") and any("bool" in js.kinds(each) for each in arguments):
        js.refuse(node, "a bool is not a number in JS; write int(flag)")
    if name == "sum" and "float" in js.source.item_kinds(arguments[0]):
        js.refuse(node, "Python 3.12 and later round a sum of floats differently; write a loop")
    kinds = [{_FAMILIES.get(kind, kind) for kind in js.kinds(each)} for each in arguments]
    for signature, template in _TEMPLATES.items():
        known, *wanted = signature.split()
        fits = all(
            want == "any" or kind == {want} for want, kind in zip(wanted, kinds, strict=False)
        )
        if known == name and len(wanted) == len(kinds) and fits and not node.keywords:
            return template.format(*map(js.value, arguments))
    js.refuse(node, _INSTEAD.get(name, "it has no like in JS for these types; see portable"))


def _own(js: "Expressions", node: ast.Call) -> str:
    """Named arguments take their places, and one that is left out gets its default."""
    given = list(map(js.value, node.args))
    for keyword in node.keywords:
        names = js.source.parameters(node.func)
        if keyword.arg not in names[len(given) :]:
            js.refuse(node, "name the arguments in the order of the parameters")
        given += ["undefined"] * (names.index(keyword.arg) - len(given)) + [js.value(keyword.value)]
    return f"{js.value(node.func)}({', '.join(given)})"


def translate_call(js: "Expressions", node: ast.Call) -> str:
    match node.func, node.args:
        case ast.Name("any" | "all" as name), [ast.GeneratorExp(item, loops)]:
            # The conditions join the test, so that none is tried after the answer is known.
            items, each, tests = js.loop(loops)
            if name == "any":
                return f"{items}.some(({each}) => {' && '.join([*tests, js.test(item)])})"
            excuses = [f"!{test}" for test in tests]
            return f"{items}.every(({each}) => {' || '.join([*excuses, js.test(item)])})"
        case ast.Name("next"), [ast.GeneratorExp(item, loops), otherwise]:
            items, each, tests = js.loop(loops)
            wanted = f"({each}) => {' && '.join(tests) or 'true'}"
            result = "" if js.value(item) == each else f", ({each}) => {js.value(item)}"
            return f"py.first({items}, {wanted}, {js.value(otherwise)}{result})"
        case ast.Name("bool"), [value]:
            return f"Boolean({js.test(value)})"
        case ast.Name("isinstance"), [value, ast.Name(kind)] if kind in _IS_INSTANCE:
            return _IS_INSTANCE[kind].format(js.value(value))
        case ast.Name(name), arguments if hasattr(builtins, name):
            return _built_in(js, node, name, arguments)
        case ast.Attribute(owner, name), arguments:
            return _built_in(js, node, f".{name}", [owner, *arguments])
    return _own(js, node)

"""Refusals that depend on where an expression stands, and so are made before translating."""

import ast
import builtins
from collections.abc import Iterator

from mypy import nodes, types

from .inference import Source, kinds_of

Placed = tuple[ast.expr, types.Type]
_UNKNOWN = types.UninhabitedType()


def _options(given: types.Type) -> list[types.ProperType]:
    return types.get_proper_types(types.flatten_nested_unions([given]))


def _part(whole: types.Type, key: object = None) -> types.Type:
    """The type of what a container holds under `key`, or of what a function returns."""
    parts: list[types.Type] = []
    for option in _options(whole):
        match option:
            case types.TypedDictType() if isinstance(key, str) and key in option.items:
                parts.append(option.items[key])
            case types.TupleType() if isinstance(key, int) and key < len(option.items):
                parts.append(option.items[key])
            case types.CallableType():
                parts.append(option.ret_type)
            case types.Instance() if option.args:
                parts.append(option.args[-1 if kinds_of(option) == {"dict"} else 0])
    return types.UnionType.make_union(parts)


def _passes_for_number(given: types.Type, wanted: types.Type, depth: int = 3) -> bool:
    """`depth` ends the search of a type that holds itself."""
    kinds = kinds_of(wanted)
    if "bool" in kinds_of(given) and kinds & {"int", "float"} and not kinds & {"bool", "object"}:
        return True
    return depth > 0 and any(
        _passes_for_number(_part(option, key), _part(wanted, key), depth - 1)
        for option in _options(given)
        for key in (range(len(option.items)) if isinstance(option, types.TupleType) else [None])
    )


def _key(node: ast.expr | None) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def _declared(source: Source, target: ast.expr) -> types.Type:
    match target:
        case ast.Subscript(whole, key):
            return _part(source.type_of(whole), _key(key))
        case ast.Tuple(items):
            fallback = types.Instance(nodes.FUNC_NO_INFO, [])
            return types.TupleType([_declared(source, each) for each in items], fallback)
    return source.type_of(target)


def _placed(source: Source, node: ast.AST) -> Iterator[Placed]:
    """Each value that `node` puts somewhere, with the type of that place."""
    own = source.type_of(node) if isinstance(node, ast.expr) else _UNKNOWN
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(items)):
            yield from zip(items, (_declared(source, each) for each in targets), strict=False)
        case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
            yield value, _declared(source, target)
        case ast.AugAssign(target, _, value) if source.kinds(value) == {"list"}:
            yield value, _declared(source, target)
        case ast.FunctionDef(name, taken) if signature := source.signatures.get(name):
            yield from zip(reversed(taken.defaults), reversed(signature.arg_types), strict=False)
            for each in ast.walk(node):
                if isinstance(each, ast.Return) and each.value:
                    yield each.value, signature.ret_type
        case ast.List(items):
            for item in items:
                yield (item.value, own) if isinstance(item, ast.Starred) else (item, _part(own))
        case ast.Dict(keys, values):
            for key, value in zip(keys, values, strict=True):
                yield value, _part(own, _key(key)) if key else own
        case ast.ListComp(item) | ast.DictComp(_, item):
            yield item, _part(own)
        case ast.Starred(ast.GeneratorExp(item) as items):
            yield item, _part(source.type_of(items))
        case ast.IfExp(_, chosen, other):
            yield from ((chosen, own), (other, own))
        case ast.Call(ast.Attribute(owner, "append"), [item]):
            yield item, _part(source.type_of(owner))
        case ast.Call(ast.Name("next"), [ast.GeneratorExp(item), otherwise]):
            yield from ((item, own), (otherwise, own))
        case ast.Call(ast.Attribute(_, "get"), [_, otherwise]):
            yield otherwise, own
        case ast.Call(ast.Name("int" | "bool" | "abs" | "sum")):
            return
        case ast.Call(function, arguments, named):
            if isinstance(called := source.type_of(function), types.CallableType):
                yield from zip(arguments, called.arg_types, strict=False)
                by_name = dict(zip(called.arg_names, called.arg_types, strict=True))
                yield from ((each.value, by_name.get(each.arg, _UNKNOWN)) for each in named)


def _outcomes(node: ast.expr) -> list[ast.expr]:
    """mypy gives `flag or number` the type int, which hides the bool."""
    if isinstance(node, ast.BoolOp):
        return [outcome for each in node.values for outcome in _outcomes(each)]
    return [node]


def check_flags(source: Source, node: ast.AST) -> None:
    for value, wanted in _placed(source, node):
        for outcome in _outcomes(value):
            if _passes_for_number(source.type_of(outcome), wanted):
                source.refuse(outcome, "a bool is not a number in JS; write int(flag)")


def _is_lazy(node: ast.AST) -> bool:
    match node:
        case ast.GeneratorExp() | ast.Call(ast.Name("enumerate" | "zip" | "reversed")):
            return True
    return False


def _uses_up(parent: ast.AST) -> bool:
    match parent:
        case ast.For() | ast.comprehension() | ast.Starred():
            return True
        case ast.Call(ast.Name("any" | "all" | "next" | "sum") | ast.Attribute(_, "join")):
            return True
    return False


def _asks_for(tree: ast.Module, record: ast.expr, key: str) -> bool:
    """Whether the module tests for the key at all. It does not prove that a read is guarded."""
    return any(
        f"{key!r} {sign} {ast.unparse(record)}" in ast.unparse(tree) for sign in ("in", "not in")
    )


def has_call(node: ast.AST) -> bool:
    return any(isinstance(each, ast.Call) for each in ast.walk(node))


def check_hazards(source: Source, tree: ast.Module) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value) if value is ...:
                source.refuse(node, "use a list, or give the type of each item or parameter")
            case ast.FunctionDef(name) if hasattr(builtins, name):
                source.refuse(node, "a call would reach the built-in function; rename it")
            case ast.AugAssign(target) if has_call(target):
                source.refuse(target, "it would be worked out twice; name the call's result first")
            case ast.Subscript(whole, ast.Constant(str(key)), ast.Load()):
                if source.may_lack(whole, key) and not _asks_for(tree, whole, key):
                    source.refuse(node, "the key may be missing; use .get, or ask with `in` first")
        for child in ast.iter_child_nodes(node):
            if _is_lazy(child) and not _uses_up(node):
                source.refuse(child, "JS works it out at once and never uses it up; make a list")
        check_flags(source, node)

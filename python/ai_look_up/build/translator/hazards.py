"""Refusals that depend on where an expression stands, and so are made before translating."""

import ast
import builtins

from .flags import check_flags
from .inference import Source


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

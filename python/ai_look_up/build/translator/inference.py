"""What kind of value each expression has, from mypy. Translation depends on it."""

import ast
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from mypy import build, types
from mypy.find_sources import create_source_list
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

Span = tuple[int, int, int | None, int | None]


class TranslationError(Exception):
    pass


def kinds_of(given: types.Type) -> set[str]:
    found = types.get_proper_type(given)
    match found:
        case types.UnionType():
            return {kind for item in found.items for kind in kinds_of(item)}
        case types.LiteralType():
            return kinds_of(found.fallback)
        case types.Instance():
            return {"dict" if found.type.name == "Mapping" else found.type.name}
        case types.TypedDictType():
            return {"record" if found.required_keys else "dict"}
        case types.TupleType():
            # The empty tuple is false in Python and true in JS.
            return {"tuple" if found.items else "object"}
    return {"None" if isinstance(found, types.NoneType) else "object"}


@dataclass
class Source:
    name: str
    path: Path
    text: str
    inferred: dict[Span, types.Type]
    signatures: dict[str, types.CallableType]

    def parse(self) -> ast.Module:
        tree = ast.parse(self.text)
        # mypy says that a value in an f-string starts where its placeholder does.
        for part in ast.walk(tree):
            if isinstance(part, ast.FormattedValue):
                part.value.lineno, part.value.col_offset = part.lineno, part.col_offset
        return tree

    def refuse(self, node: ast.AST, instead: str) -> NoReturn:
        code = ast.unparse(node).partition("\n")[0]
        line = getattr(node, "lineno", 0)
        raise TranslationError(f"{self.name}:{line}: `{code}` cannot be translated: {instead}")

    def type_of(self, node: ast.expr) -> types.ProperType:
        span = (node.lineno, node.col_offset, node.end_lineno, node.end_col_offset)
        return types.get_proper_type(self.inferred.get(span, types.UninhabitedType()))

    def kinds(self, node: ast.expr) -> set[str]:
        """Such as int, str, list, None, or record for a TypedDict. Anything unknown is object."""
        if isinstance(node, ast.Constant):
            return {"None" if node.value is None else type(node.value).__name__}
        return {"str"} if isinstance(node, ast.JoinedStr) else kinds_of(self.type_of(node))

    def item_kinds(self, node: ast.expr) -> set[str]:
        """Of what a list, a tuple or a generator holds."""
        found = self.type_of(node)
        items = (
            found.items if isinstance(found, types.TupleType) else getattr(found, "args", [])[:1]
        )
        return {kind for item in items for kind in kinds_of(item)}

    def may_lack(self, record: ast.expr, key: str) -> bool:
        found = self.type_of(record)
        return isinstance(found, types.TypedDictType) and key not in found.required_keys

    def parameters(self, function: ast.expr) -> list[str | None]:
        found = self.type_of(function)
        return found.arg_names if isinstance(found, types.CallableType) else []


def read_sources(root: Path, names: list[str]) -> dict[str, Source]:
    """The named files of the package at `root`, with their types from one run of mypy."""
    options = Options()
    options.export_types = options.preserve_asts = options.disallow_untyped_defs = True
    # The other parser is `ast` itself, so that both count columns alike.
    options.incremental = options.native_parser = False
    files = create_source_list([str(root / name) for name in names], options)
    result = build.build(files, options)
    if result.errors:
        raise TranslationError("\n".join(result.errors))
    sources = {}
    for name, file in zip(names, files, strict=True):
        tree = result.files[file.module]
        inferred = {
            (each.line, each.column, each.end_line, each.end_column): result.types[each]
            for each in reversed(get_subexpressions(tree))
            if each in result.types
        }
        signatures = {
            function: symbol.type
            for function, symbol in tree.names.items()
            if isinstance(symbol.type, types.ProperType)
            and isinstance(symbol.type, types.CallableType)
        }
        text = (root / name).read_text("utf-8")
        sources[name] = Source(f"{root.name}/{name}", root / name, text, inferred, signatures)
    return sources

"""A package's modules, with their imports, constants, functions and types."""

import ast
from itertools import zip_longest
from pathlib import Path

from .expressions import Expressions
from .hazards import check_hazards
from .inference import Source, read_sources
from .names import js_name, js_type, jsdoc
from .statements import Body

_FOR_PYTHON_ALONE = ("__future__", "typing", "collections.abc")
_TYPING = ("Any", "Callable", "Iterable", "Iterator", "Mapping", "TypedDict")


def _note(node: ast.stmt | None) -> list[str]:
    """A string that documents the statement before it."""
    match node:
        case ast.Expr(ast.Constant(str(text))):
            return [line.strip() for line in text.splitlines()]
    return []


def _js_file(name: str) -> str:
    known = name.removesuffix(".py").replace("__init__", "index").replace("spec_data", "spec")
    return known.replace("_", "-") + ".js"


class Module:
    def __init__(self, source: Source) -> None:
        self.source, self.js = source, Expressions(source)
        self._fields: dict[str, list[str]] = {}

    def emit(self) -> str:
        tree = self.source.parse()
        check_hazards(self.source, tree)
        pairs = zip_longest(tree.body, tree.body[1:])
        body = "".join(self._top(node, _note(after)) for node, after in pairs if not _note(node))
        runtime = f"import * as py from '{self._path(self.source.name.count('/'), 'portable')}'\n"
        about = [f"Generated from python/{self.source.name}. Do not edit.", "@ts-nocheck"]
        about += (ast.get_docstring(tree) or "").splitlines()
        head = "".join(f"// {line}\n" for line in about)
        return (
            head
            + (runtime if "py." in body else "")
            + (body if "export " in body else body + "\nexport {}")
        )

    def _path(self, level: int, module: str) -> str:
        name = module.replace(".", "/")
        is_package = (self.source.path.parents[level - 1] / name).is_dir() and name != "portable"
        return ("../" * (level - 1) or "./") + _js_file(f"{name}/index" if is_package else name)

    def _import(self, node: ast.ImportFrom, path: str) -> str:
        if any(each.asname for each in node.names):
            self.source.refuse(node, "import a name as it is")
        names = [js_name(each.name) for each in node.names if each.name not in _TYPING]
        if names == ["*"]:
            return f"export * from '{path}'\n"
        listed = f"{{ {', '.join(names)} }} from '{path}'"
        if "types" in (self.source.path.parent.name, Path(path).parent.name):
            return f"/** @import {listed} */\n" if names else ""
        return f"{'export' if self.source.path.stem == '__init__' else 'import'} {listed}\n"

    def _top(self, node: ast.stmt, note: list[str]) -> str:
        match node:
            case ast.ImportFrom(module) if module in _FOR_PYTHON_ALONE:
                return ""
            case ast.ImportFrom(str(module), _, int(level)) if level:
                return self._import(node, self._path(level, module))
            case ast.Assign([ast.Name("TYPE_CHECKING")]):
                return ""
            case ast.If(ast.Name("TYPE_CHECKING"), imports):
                return "".join(self._top(each, []) for each in imports)
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                ast.Name(name), _, ast.expr() as value
            ):
                if not name.isupper():
                    return "\n" + jsdoc([*note, f"@typedef {{{js_type(value)}}} {name}"])
                return (
                    f"\n{jsdoc(note)}{self._export(name)}const {name} = {self.js.value(value)};\n"
                )
            case ast.FunctionDef(decorator_list=[]):
                return self._function(node)
            case ast.ClassDef():
                return self._record(node)
        self.source.refuse(node, "a module has relative imports, constants, functions and types")

    @staticmethod
    def _export(name: str) -> str:
        return "" if name.startswith("_") else "export "

    def _function(self, node: ast.FunctionDef) -> str:
        given = node.args
        odd = given.vararg or given.kwarg or given.kwonlyargs or given.posonlyargs
        if odd or not all(isinstance(each, (ast.Constant, ast.Name)) for each in given.defaults):
            self.source.refuse(node, "use plain parameters, with constants as their defaults")
        defaults = [""] * (len(given.args) - len(given.defaults))
        defaults += [f" = {self.js.value(each)}" for each in given.defaults]
        about = (ast.get_docstring(node) or "").splitlines()
        about += [
            f"@param {{{js_type(each.annotation)}}} {js_name(each.arg)}"
            for each in given.args
            if each.annotation
        ]
        if node.returns and js_type(node.returns) != "null":
            about.append(f"@returns {{{js_type(node.returns)}}}")
        names = (js_name(each.arg) for each in given.args)
        head = f"function {js_name(node.name)}({', '.join(map(str.__add__, names, defaults))})"
        body = Body(self.source, node).emit()
        return f"\n{jsdoc(about)}{self._export(node.name)}{head} {{\n{body}}}\n"

    def _record(self, node: ast.ClassDef) -> str:
        bases = [ast.unparse(base) for base in node.bases]
        if not bases or not set(bases) <= {"TypedDict", *self._fields}:
            self.source.refuse(node, "the only classes are TypedDicts; use functions on records")
        fields = [field for base in bases for field in self._fields.get(base, [])]
        for field, after in zip_longest(node.body, node.body[1:]):
            if isinstance(field, ast.AnnAssign):
                name = ast.unparse(field.target)
                name = f"[{name}]" if node.keywords else name
                fields.append(
                    f"@property {{{js_type(field.annotation)}}} {name} {' '.join(_note(after))}"
                )
        self._fields[node.name] = fields
        about = (ast.get_docstring(node) or "").splitlines()
        return "\n" + jsdoc([*about, f"@typedef {{object}} {node.name}", *fields])


def translate(root: Path, names: list[str]) -> dict[str, str]:
    """Unformatted JS for each of the named files of the package at `root`, by its own name."""
    return {
        _js_file(name): Module(source).emit() for name, source in read_sources(root, names).items()
    }

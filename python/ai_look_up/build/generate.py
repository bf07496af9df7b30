"""Renders the generated files that come from the spec and templates, and writes or checks them."""

import ast
import json
from pathlib import Path
from pprint import pformat

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..hosts import FOLDERS, part_of
from ..spec.package import COMMANDS, Package
from ..spec.texts import TEXTS
from .manifests import manifests
from .tables import namespaces, shapes, tables
from .translator.names import js_type

PACKAGE_FOLDER = Path(__file__).resolve().parents[1]
ROOT = PACKAGE_FOLDER.parents[1]
_TEMPLATES = ROOT / "bundle_templates"
_BROWSER = _TEMPLATES / "browser"
_WHOLLY_GENERATED = ("dist_bundle", "commands")


def _json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)


def template_environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([_TEMPLATES, Path(__file__).parent / "templates"]),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
    )
    environment.filters["json"] = _json
    environment.filters["python"] = lambda value: pformat(value, width=100, sort_dicts=False)
    environment.filters["js_type"] = lambda text: js_type(ast.parse(text, mode="eval").body)
    environment.globals.update(
        package=Package(), tables=tables(), namespaces=namespaces(), shapes=shapes()
    )
    return environment


def _bundle(environment: Environment) -> dict[str, str]:
    files = {}
    # A host's manifests may have values of their own for the bundle's templates.
    values: dict[str, object] = {}
    for folder in FOLDERS:
        values |= getattr(part_of(folder, "manifests"), "template_values", dict)()
    for path in sorted(_TEMPLATES.rglob("*")):
        name = path.relative_to(_TEMPLATES).as_posix()
        if path.parent == _BROWSER:
            continue
        if path.suffix == ".j2":
            text = environment.get_template(name).render(values)
            files[name.removesuffix(".j2")] = text
        elif path.suffix == ".js" and path.name != "types.js":
            header = f"// Generated from bundle_templates/{name}. Do not edit.\n"
            files[name] = header + path.read_text("utf-8")
        elif path.suffix == ".svg":
            files[name] = path.read_text("utf-8")
    return {f"dist_bundle/{name}": text for name, text in files.items()}


def _commands(environment: Environment) -> dict[str, str]:
    template = environment.get_template("command.md.j2")
    return {
        f"commands/lookup-{name}.md": template.render(
            description=TEXTS[f"command.{name}"].en, hint=hint, body=TEXTS["command.body"].en
        )
        for name, hint in COMMANDS.items()
    }


def spec_files() -> dict[str, str]:
    """The text of each, by its path from the root."""
    environment = template_environment()
    modules = ("spec_data.py", "types/settings.py", "engine/triggers/rules.py")
    return {
        **_bundle(environment),
        **_commands(environment),
        **{name: _json(content) + "\n" for name, content in manifests().items()},
        **{
            f"python/ai_look_up/{name}": environment.get_template(f"{Path(name).name}.j2").render()
            for name in modules
        },
    }


def differs(path: Path, text: str) -> bool:
    return not path.is_file() or path.read_bytes() != text.encode()


def left_over(root: Path, files: dict[str, str]) -> list[Path]:
    """Those that are no longer generated."""
    present = (path for folder in _WHOLLY_GENERATED for path in (root / folder).rglob("*"))
    return [it for it in present if it.is_file() and it.relative_to(root).as_posix() not in files]


def write_files(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        if differs(root / name, text):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(text.encode())

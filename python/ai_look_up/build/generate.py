"""Renders every generated file, and writes or checks them."""

import json
from pathlib import Path
from pprint import pformat

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..spec.package import COMMANDS, Package
from ..spec.texts import TEXTS
from .manifests import manifests
from .tables import tables

PACKAGE_FOLDER = Path(__file__).resolve().parents[1]
_PACKED = PACKAGE_FOLDER / "_plugin"
SOURCES = _PACKED if _PACKED.is_dir() else PACKAGE_FOLDER.parents[1]
"""What lies at the repository's root. A wheel carries a copy inside the package."""
_TEMPLATES = SOURCES / "bundle_templates"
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
    environment.globals.update(package=Package(), tables=tables())
    return environment


def _bundle(environment: Environment) -> dict[str, str]:
    files = {}
    for path in sorted(_TEMPLATES.rglob("*")):
        name = path.relative_to(_TEMPLATES).as_posix()
        if path.suffix == ".j2":
            files[name.removesuffix(".j2")] = environment.get_template(name).render()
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


def plugin_files() -> dict[str, str]:
    """The text of each generated file that a host needs, by its path from the root."""
    environment = template_environment()
    return {
        **_bundle(environment),
        **_commands(environment),
        **{name: _json(content) + "\n" for name, content in manifests().items()},
        "python/ai_look_up/spec_data.py": environment.get_template("spec_data.py.j2").render(),
    }


def stale_files(root: Path, files: dict[str, str]) -> list[str]:
    """Those that are missing, differ, or are no longer generated."""
    present = {
        path.relative_to(root).as_posix()
        for folder in _WHOLLY_GENERATED
        for path in (root / folder).rglob("*")
        if path.is_file()
    }
    changed = {
        name
        for name, text in files.items()
        if not (root / name).is_file() or (root / name).read_bytes() != text.encode()
    }
    return sorted(changed | (present - set(files)))


def write_files(root: Path, files: dict[str, str]) -> None:
    for name in stale_files(root, files):
        if name in files:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(files[name].encode())
        else:
            (root / name).unlink()

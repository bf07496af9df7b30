"""The package that DSH installs."""

from typing import Any

from ...build.generate import ROOT
from ...build.manifests import about_plugin
from ...spec.package import DESCRIPTION, TITLE
from .browser import browser_part
from .texts import CONTINUER_DESCRIPTION, CONTINUER_TITLE

# A row on a subpath inherits neither the package's words nor its icon.
_LOCALES = {
    "locale": (TITLE, DESCRIPTION),
    "continue-locale": (CONTINUER_TITLE, CONTINUER_DESCRIPTION),
}


def _npm_package() -> dict[str, Any]:
    return {
        **about_plugin(),
        "license": "MIT",
        "type": "module",
        "files": ["dist_bundle"],
        "exports": {
            ".": "./dist_bundle/index.js",
            "./client": "./dist_bundle/client.js",
            "./continue": "./dist_bundle/continue.js",
            "./continue/icon": "./dist_bundle/continue-icon.svg",
            "./continue/locale/*.json": "./dist_bundle/continue-locale/*.json",
            "./locale/*.json": "./dist_bundle/locale/*.json",
            "./package.json": "./package.json",
        },
        "icon": "./dist_bundle/icon.svg",
        "engines": {"dsh": ">=0.1.0-rc.6"},
        "dsh": {
            "bundle": {"patch": "./dist_bundle/cordis.patch.yml"},
            "client": {"platform": "web"},
        },
    }


def template_values() -> dict[str, object]:
    return {"browser": browser_part(ROOT / "bundle_templates" / "browser")}


def files() -> dict[str, dict[str, Any]]:
    return {
        "package.json": _npm_package(),
        **{
            f"dist_bundle/{folder}/{language}.json": {
                "meta": {
                    "title": getattr(title, language),
                    "description": getattr(description, language),
                }
            }
            for folder, (title, description) in _LOCALES.items()
            for language in ("en", "zh")
        },
    }

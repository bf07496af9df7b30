"""The package that DSH installs."""

from typing import Any

from ..spec.package import DESCRIPTION, TITLE, Package


def npm_package(about: dict[str, str]) -> dict[str, Any]:
    return {
        **about,
        "license": "MIT",
        "type": "module",
        "files": ["dist_bundle"],
        "exports": {
            ".": "./dist_bundle/index.js",
            "./continue": "./dist_bundle/continue.js",
            "./locale/*.json": "./dist_bundle/locale/*.json",
            "./package.json": "./package.json",
        },
        "icon": "./dist_bundle/icon.svg",
        "engines": {"dsh": ">=0.1.0-rc.6"},
        "dsh": {"bundle": {"patch": "./dist_bundle/cordis.patch.yml"}},
    }


def dsh_manifests() -> dict[str, dict[str, Any]]:
    package = Package()
    about = {"name": package.name, "version": package.version, "description": DESCRIPTION.en}
    return {
        "package.json": npm_package(about),
        **{
            f"dist_bundle/locale/{language}.json": {
                "meta": {
                    "title": getattr(TITLE, language),
                    "description": getattr(DESCRIPTION, language),
                }
            }
            for language in ("en", "zh")
        },
    }

"""The two plugins that ZCode installs."""

from typing import Any

from ...spec.hosts import HookEvent
from ..common.manifests import LISTING, MARKETPLACE, PLUGIN, TRANSLATED, common_files, hooks_for
from ..common.spec import Brake
from .spec import TEXTS, Zcode


def files() -> dict[str, dict[str, Any]]:
    zcode, purpose, common = Zcode(), TEXTS["brake.plugin"], common_files()
    brake = {
        "name": zcode.brake_plugin,
        "description": purpose.en,
        "description_i18n": {"en": purpose.en, "zh-CN": purpose.zh},
    }
    common[MARKETPLACE]["plugins"].append(LISTING | brake | {"source": f"./{zcode.brake_folder}"})
    denying = hooks_for({"PreToolUse": HookEvent(means="gate")}, "deny.py")
    holding = hooks_for(
        {"UserPromptSubmit": HookEvent(means="prompt")}, "deny.py", Brake().goal_hold_sec
    )
    return {
        **common,
        ".zcode-plugin/plugin.json": PLUGIN | TRANSLATED,
        f"{zcode.brake_folder}/.zcode-plugin/plugin.json": PLUGIN | brake,
        f"{zcode.brake_folder}/hooks/hooks.json": {"hooks": denying | holding},
    }

"""The engine's named rules, and how each is switched off. A new rule is found by itself."""

import inspect
import sys
from unittest.mock import patch

from ai_look_up.engine.triggers.rules import RULES
from ai_look_up.spec_data import SCORE


def _tests_of_a_call():
    """Every private function of the engine that answers yes or no about a call's facts."""
    for name, module in sorted(sys.modules.items()):
        if name.startswith("ai_look_up.engine."):
            for own, function in inspect.getmembers(module, inspect.isfunction):
                kinds = function.__annotations__
                is_test = own.startswith("_") and kinds.get("return") == "bool"
                if is_test and any("Facts" in kind for kind in kinds.values()):
                    yield module, own


def switches():
    """For each rule's name, a context in which it is off."""
    return {
        **{name: patch.dict(RULES, {name: lambda *_: None}) for name in RULES},
        **{name: patch.dict(SCORE.limits, {name: sys.maxsize}) for name in SCORE.limits},
        **{name: patch.object(it, name, lambda *_: False) for it, name in _tests_of_a_call()},
    }

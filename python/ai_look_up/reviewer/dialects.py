"""The parts of a request on which providers disagree: the budget's name, and thinking."""

from __future__ import annotations

from ..portable import lower, regex
from ..spec_data import DIALECTS, ENDPOINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.settings import Settings

_OLD_BUDGET, _NEW_BUDGET = "max_tokens", "max_completion_tokens"
_NO_THINKING: dict[str, object] = {"thinking": {"type": "disabled"}}
_NO_EFFORT: dict[str, object] = {"reasoning_effort": "none"}
_LOW_EFFORT: dict[str, object] = {"reasoning_effort": "low"}


class Dialect:
    """A guess from the model's name and the address, which each refusal corrects."""

    def __init__(self, settings: Settings) -> None:
        names = lower(f"{settings['llm_api_base']} {settings['llm_model']}")
        is_openai = regex(DIALECTS.openai).search(names)
        self._budget_name = _NEW_BUDGET if is_openai else _OLD_BUDGET
        self._may_think_long = True
        self._options: list[dict[str, object]] = []
        if regex(DIALECTS.switchable).search(names):
            self._options = [_NO_THINKING, _LOW_EFFORT]
        elif regex(DIALECTS.openai_reasoning).search(names):
            self._options = [_LOW_EFFORT]
        if not settings["llm_api_key"]:
            # A local server may run any maker's model, but has its own switch.
            switch = _NO_THINKING if _NO_THINKING in self._options else {}
            self._options.insert(0, {**_NO_EFFORT, **switch})

    def parameters(self) -> dict[str, object]:
        options = self._options[0] if self._options else {}
        is_off = "thinking" in options or options == _NO_EFFORT
        is_long = self._may_think_long and not is_off
        budget = ENDPOINT.long_thinking_tokens if is_long else ENDPOINT.thinking_tokens
        return {self._budget_name: budget, **options}

    def give_way(self, refusal: str) -> bool:
        """False if there is nothing else to try."""
        before = self.parameters()
        if self._budget_name == _OLD_BUDGET and _NEW_BUDGET in refusal:
            self._budget_name = _NEW_BUDGET
        elif regex(DIALECTS.too_long).search(lower(refusal)):
            self._may_think_long = False
        if self.parameters() == before:
            del self._options[:1]
        return self.parameters() != before

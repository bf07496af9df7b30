"""A review through `codex exec`, which needs no key of ours.

That is a whole agent, and no one switch takes its tools away. They come from features, from the
user's MCP servers and from the model's entry in the catalogue, so each of these is dealt with.
"""

from __future__ import annotations

import json

from ...engine import table_of, text_of
from ...notifier import find_program
from ...portable import matches, parse_json
from ...reviewer.keyless import Invocation, Workplace
from ...spec_data import CODEX
from .rollout import error_in
from .route import configured_provider

_TOOLLESS: dict[str, object] = {
    "shell_type": "disabled",
    "apply_patch_tool_type": None,
    "tool_mode": None,
    "multi_agent_version": None,
    "supports_search_tool": False,
    "experimental_supported_tools": [],
}


def program() -> str | None:
    return find_program(CODEX.program)


def _switching_off(features: str) -> list[str]:
    """Each line has a feature's name, its stage, and whether it is on."""
    rows = [line.split() for line in features.splitlines() if line.strip()]
    names = [name for name, stage, *_, state in rows if state != "false" and stage != "removed"]
    return [f"--disable={name}" for name in names if not matches(CODEX.kept_features, name)]


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _accepts(place: Workplace, setting: str) -> bool:
    try:
        return bool(place.ask("features", "list", f"--config={setting}"))
    except ChildProcessError:
        return False


def invocation(system: str, prompt: str, model: str, place: Workplace) -> Invocation:
    """Raises if Codex does not say what there is to take away, so that no review runs with it."""
    off = _switching_off(place.ask("features", "list"))
    servers = json.loads(place.ask("mcp", "list", "--json", *off))
    disabled = ",".join(_quoted(it["name"]) + "={enabled=false}" for it in servers)
    models = json.loads(place.ask("debug", "models", *off))["models"]
    catalogue = json.dumps({"models": [{**it, **_TOOLLESS} for it in models]})
    # Codex lets nobody change a built-in provider, and its budget is an unfinished feature.
    no_retries = f"model_providers={{{_quoted(configured_provider())}={CODEX.no_retries}}}"
    settings = [
        *CODEX.review_settings,
        *(it for it in (no_retries, CODEX.one_reply) if _accepts(place, it)),
        f"mcp_servers={{{disabled}}}",
        f"model_catalog_json={_quoted(place.write('models.json', catalogue))}",
        f"model_instructions_file={_quoted(place.write('instructions.md', system))}",
    ]
    run = ["exec", "--ephemeral", "--skip-git-repo-check", "--json", "--sandbox=read-only"]
    run += [f"--model={model}"] if model else []
    return {
        "arguments": [*run, *off, *(f"--config={it}" for it in settings), "-"],
        # The host would attach the skill that follows a $, and the prompt quotes foreign text.
        "input": prompt.replace("$", "＄"),
        "withheld": [],
    }


def outcome(output: str) -> tuple[str, bool]:
    """The reply or the host's complaint, and whether it is a complaint."""
    events = [table_of(parse_json(line)) for line in output.split("\n") if line]
    items = [table_of(it.get("item")) for it in events]
    replies = [text_of(it.get("text")) for it in items if it.get("type") == "agent_message"]
    last = events[-1] if events else {}
    if replies or last.get("type") == "turn.completed" or error_in(last) == CODEX.budget_spent:
        return "".join(replies[-1:]), False
    return error_in(last), True

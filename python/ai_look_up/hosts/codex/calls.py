"""A call, from a hook's payload or from either of the two forms in which the log has it."""

from __future__ import annotations

from re import Match

from ...engine import describe_call, flatten, list_of, table_of, text_of
from ...portable import parse_json, regex
from ...spec_data import CODEX, CODEX_TOOLS
from ...storage.files import fault
from ...types import Call, JsonObject


def content_text(content: object) -> str:
    """The text itself, or that of its blocks, whose types have several names."""
    return text_of(content) + "".join(text_of(table_of(it).get("text")) for it in list_of(content))


def as_table(value: object) -> JsonObject:
    """Arguments and results are JSON, or text that holds it."""
    return table_of(parse_json(value) if isinstance(value, str) and value[:1] == "{" else value)


def split_header(output: str) -> tuple[str, str]:
    found = regex(CODEX.header).match(output)
    return (found[1], output[found.end() :]) if found else ("", output)


def _unescaped(found: Match[str]) -> str:
    return bytes.fromhex(found[0].replace("%", "")).decode(errors="replace")


def _plain_path(path: str) -> str:
    """A folder is logged as a URL. To import `urllib` for that would slow every hook."""
    if path.startswith("file://"):
        path = path[len("file://") :]
        path = regex(CODEX.escapes).sub(_unescaped, path) if "%" in path else path
    return path.replace("\\", "/")


def _within(folder: str, path: str) -> str:
    """As the agent would name it. The folder itself gives nothing."""
    base, plain = _plain_path(folder).strip("/") + "/", _plain_path(path)
    inside = plain.lstrip("/") + "/"
    return inside[len(base) : -1] if inside.startswith(base) else plain


def shell_call(command: object, workdir: object, folder: str, t: int) -> Call:
    """`command` is a line, or the words with which a shell was given one."""
    words = [text_of(it) for it in list_of(command)] or [text_of(command)]
    line = words[-1] if words[-2:-1] and words[-2] in CODEX.shell_flags else " ".join(words)
    place = _within(folder, text_of(workdir))
    return describe_call(
        CODEX_TOOLS, "Bash", {"command": line, **({"workdir": place} if place else {})}, t
    )


def read_call(tool: str, arguments: object, result: object, failed: bool, t: int) -> Call:
    """With what a hook is told of the result, which has no exit code."""
    if not tool:
        raise ValueError(fault("no-tool"))
    name = next((tool[len(it) :] for it in CODEX.namespaces if tool.startswith(it)), tool)
    if name == "sleep" and isinstance(pause := table_of(arguments).get("duration_ms"), int):
        return shell_call(f"sleep {pause // 1000}", "", "", t)
    call = describe_call(CODEX_TOOLS, name, arguments, t)
    given = {} if call["kind"] == "shell" else as_table(result)
    call["output"] = content_text(given.get("content")) or flatten(given or result)
    call["failed"] = failed or given.get("isError") is True
    if call["kind"] == "edit":
        call["output"] = split_header(call["output"])[1]
    if call["kind"] == "poll" and "timed_out" in given:
        call["running"] = given["timed_out"] is True
    return call


def _patch(changes: JsonObject, folder: str) -> str:
    """The log has a diff for each file, and not the patch that a script gave."""
    sections = []
    for path in sorted(changes):
        change = table_of(changes[path])
        action, body = text_of(change.get("type")).title(), text_of(change.get("unified_diff"))
        if action == "Add":
            body = "".join(f"+{line}\n" for line in text_of(change.get("content")).splitlines())
        if moved := text_of(change.get("move_path")):
            body = f"*** Move to: {_within(folder, moved)}\n{body}"
        sections.append(f"*** {action} File: {_within(folder, text_of(path))}\n{body}")
    return "*** Begin Patch\n" + "".join(sections) + "*** End Patch"


def call_of_item(item: JsonObject, folder: str, t: int) -> Call | None:
    """None for an item that is no call of the agent's."""
    kind, failed = item.get("type"), item.get("status") != "completed"
    if kind == "CommandExecution" and item.get("source") != "user_shell":
        call = shell_call(item.get("command"), item.get("cwd"), folder, t)
        code = item.get("exit_code")
        call["output"], call["failed"] = text_of(item.get("aggregated_output")), failed
        call["exit_code"] = code if isinstance(code, int) else None
    elif kind == "FileChange":
        patch = {"command": _patch(table_of(item.get("changes")), folder)}
        output = text_of(item.get("stdout")) + text_of(item.get("stderr"))
        call = read_call("apply_patch", patch, output, failed, t)
    elif kind == "McpToolCall":
        tool, result = f"mcp__{item.get('server')}__{item.get('tool')}", item.get("result")
        call = read_call(tool, item.get("arguments"), result or item.get("error"), failed, t)
    else:
        return None
    took = table_of(item.get("duration"))
    seconds, nanoseconds = took.get("secs"), took.get("nanos")
    if isinstance(seconds, int) and isinstance(nanoseconds, int):
        call["duration"] = max(0, seconds * 1000 + nanoseconds // 10**6)
    return call


def _exit_code_and_text(output: str) -> tuple[int | None, str]:
    header, text = split_header(output)
    if found := regex(CODEX.exit_code).search(header):
        return int(found[1]), text
    # The oldest logs have the result as JSON.
    old = as_table(output) if output.startswith('{"output":') else {}
    code = table_of(old.get("metadata")).get("exit_code")
    return (code, text_of(old["output"])) if isinstance(code, int) else (None, text)


def call_of_output(request: JsonObject, output: str, folder: str, t: int) -> Call:
    """From what the model asked for and what it was given."""
    name, (code, text) = text_of(request.get("name")), _exit_code_and_text(output)
    arguments = as_table(request.get("arguments")) or {"command": request.get("input")}
    if name in CODEX.shells:
        line = arguments.get("cmd", arguments.get("command"))
        call = shell_call(line, arguments.get("workdir"), folder, t)
        return {**call, "exit_code": code, "output": text, "failed": code != 0}
    failed = (
        not text.startswith("Success.")
        if name == "apply_patch"
        else bool(regex(CODEX.failure).match(output))
    )
    namespace = text_of(request.get("namespace"))
    tool = f"{namespace}__{name}" if namespace.startswith("mcp__") else name
    return read_call(tool, arguments, text, failed, t)

"""Reads the fixtures, and spells their steps out as each host would report them.

fixtures/README.md describes the steps.
"""

import json
import re
from pathlib import Path

import pytest
import yaml
from ai_look_up.hook.adapter import adapter_for
from ai_look_up.hosts.common.prompts import to_prompt

START = 1_800_000_000_000
_FOLDER = Path(__file__).with_name("fixtures")


def fixtures(*names):
    return [
        pytest.param(fixture, id=f"{name}: {fixture['name']}")
        for name in names
        for fixture in yaml.safe_load((_FOLDER / f"{name}.yaml").read_text("utf-8"))
    ]


def _unroll(steps):
    for step in steps:
        for n in range(1, step.get("times", 1) + 1):
            text = json.dumps(step.get("steps") or [{**step, "times": 1}])
            if "times" in step:
                text = text.replace("{n}", str(n)).replace("{w}", chr(102 + n % 20) * (n // 20 + 3))
            yield from _unroll(json.loads(text)) if "steps" in step else json.loads(text)


def timed_steps(fixture):
    t, steps = START, [{"prompt": fixture.get("goal", "Fix the build"), "after": 0}]
    for number, step in enumerate(_unroll(steps + fixture["steps"])):
        t += round(step.get("after", 10) * 1000)
        yield {"out": "", "exit": 0, **step, "t": t, "number": number}


def _hook_tool(step, host):
    """Name, input and response."""
    out = step["out"]
    if "run" in step:
        response = {"stdout": out, "stderr": "", "interrupted": False}
        if host != "claude-code":
            response |= {
                "status": "failed" if step["exit"] else "completed",
                "exitCode": step["exit"],
            }
        if "background" in step:
            response = {
                "stdout": "",
                "status": "backgrounded",
                "backgroundTaskId": step["background"],
            }
        return "Bash", {"command": step["run"], "description": f"Step {step['number']}"}, response
    if "write" in step:
        arguments = {"file_path": step["write"], "content": step["content"]}
        return "Write", arguments, {"type": "update", "originalFile": step.get("before")}
    if "edit" in step:
        arguments = {
            "file_path": step["edit"],
            "old_string": step["old"],
            "new_string": step["new"],
        }
        return "Edit", arguments, {"filePath": step["edit"]}
    if "patch" in step:
        patch = f"*** Begin Patch\n{step['patch']}\n*** End Patch"
        return "apply_patch", {"command": patch}, {}
    if "read" in step:
        file = {"filePath": step["read"], "content": out}
        response = {"type": "text", **({"file": file} if host == "claude-code" else file)}
        return "Read", {"file_path": step["read"], "offset": step.get("offset", 1)}, response
    if "poll" in step:
        task = {"status": step["status"], "output": out}
        return "TaskOutput", {"task_id": step["poll"]}, {"task": task}
    return step["tool"], step.get("input", {}), out


def hook_payload(step, host):
    if "prompt" in step:
        payload = {"hook_event_name": "UserPromptSubmit", "prompt": step["prompt"]}
    elif step.get("event") == "compaction":
        payload = {"hook_event_name": "SessionStart", "source": "compact"}
    elif step.get("event") == "stop":
        payload = {"hook_event_name": "Stop", "last_assistant_message": "Done."}
    else:
        name, arguments, response = _hook_tool(step, host)
        payload = {"hook_event_name": "PostToolUse", "tool_name": name, "tool_input": arguments}
        error = step.get("error")
        if step["exit"] and host != "zcode-3.18":
            error = f"Exit code {step['exit']}\n{step['out']}"
        failure = {"hook_event_name": "PostToolUseFailure", "error": error}
        payload |= failure if error else {"tool_response": response}
    if host != "claude-code":
        payload["hookEventName"] = payload["hook_event_name"]
    return {"session_id": "fixture", **payload}


def _lines(sign, text):
    return "".join(f"{sign}{line}\n" for line in text.split("\n"))


def _codex_changes(step):
    if "write" in step:
        return {step["write"]: {"type": "add", "content": step["content"]}}
    if "edit" in step:
        diff = "@@\n" + _lines("-", step["old"]) + _lines("+", step["new"])
        return {step["edit"]: {"type": "update", "unified_diff": diff}}
    changes = {}
    for action, path, body in re.findall(
        r"\*\*\* (\w+) File: (.*)\n?([^*]*)", step["patch"] + "\n"
    ):
        added = "\n".join(line[1:] for line in body.splitlines())
        changes[path] = {"type": action.lower(), "unified_diff": body, "content": added}
    return changes


def _codex_item(step):
    error = step.get("error", "")
    status = {"status": "failed" if step["exit"] or error else "completed"}
    if "run" in step:
        result = {"aggregated_output": error or step["out"], "exit_code": step["exit"]}
        command = ["/bin/bash", "-lc", step["run"]]
        return {"type": "CommandExecution", "command": command, **result, **status}
    if step.keys() & {"write", "edit", "patch"}:
        return {"type": "FileChange", "changes": _codex_changes(step), "stderr": error, **status}
    result = {"content": [{"type": "text", "text": error or step["out"]}]}
    about = {"server": "demo", "tool": step["tool"], "arguments": step.get("input", {})}
    return {"type": "McpToolCall", **about, "result": result, **status}


def codex_inputs(step):
    """What Codex logs before it runs the hook, the hook's payload, and what it logs afterwards."""
    if "prompt" in step or "event" in step:
        return [], hook_payload(step, "claude-code"), []
    call_id = f"call_{step['number']}"
    payload = {"session_id": "fixture", "hook_event_name": "PostToolUse", "tool_use_id": call_id}
    before = [{"type": "function_call", "name": "exec_command", "call_id": call_id}]
    output = {"type": "function_call_output", "call_id": call_id, "output": ""}
    if "background" in step:  # no hook follows it, so the one before the next call reads of it
        output["output"] = f"Process running with session ID {step['number']}\nOutput:\n"
        return (
            [*before, output],
            payload | {"hook_event_name": "PreToolUse", "tool_name": "Bash"},
            [],
        )
    if "poll" in step:
        result = {"timed_out": step["status"] == "running", "message": step["out"]}
        payload |= {"tool_name": "collaborationwait_agent", "tool_response": json.dumps(result)}
    elif "read" in step:  # its only tool that reads a file, other than the shell
        asked = {"path": step["read"], "offset": step.get("offset", 1)}
        result = {"content": step.get("error", step["out"]), "isError": "error" in step}
        payload |= {"tool_name": "view_image", "tool_input": asked, "tool_response": result}
    else:
        before.append({"type": "item_completed", "item": {**_codex_item(step), "id": call_id}})
    return before, payload, [output]


def _dsh_tool(step):
    """Name, arguments, text and value."""
    out = step["out"]
    if "run" in step:
        arguments = {"command": step["run"], "description": f"Step {step['number']}"}
        if job := step.get("background"):
            return "bash", arguments, f"started background job {job}", {"jobId": job}
        text = (out or "(no output)") + (f"\n[exit code: {step['exit']}]" if step["exit"] else "")
        return "bash", arguments, text, {"kind": "foreground", "exitCode": step["exit"]}
    if "poll" in step:
        return "job_output", {"job_id": step["poll"]}, f"{out}\n[status: {step['status']}]", {}
    name, arguments, _ = _hook_tool(step, "")
    value = {"before": step.get("before"), "after": step.get("content")}
    return name if "tool" in step else name.lower(), arguments, out, value


def dsh_inputs(step, previous):
    if "prompt" in step:
        content = [{"type": "text", "text": step["prompt"]}]
        return [{"type": "user/message", "data": {"source": {"kind": "user"}, "content": content}}]
    if "event" in step:
        return [{"type": {"compaction": "compaction/summary", "stop": "turn/end"}[step["event"]]}]
    name, arguments, text, value = _dsh_tool(step)
    result = {
        "isError": "error" in step,
        "content": [{"type": "text", "text": step.get("error", text)}],
    }
    same_reply = "batch" in step and step["batch"] == previous.get("batch")
    call = {"exec": {"name": name, "arguments": arguments}, "result": {**result, "value": value}}
    return [call] if same_reply else [{"type": "step/start"}, call]


def engine_event(step):
    t = step["t"]
    if "answer" in step:
        reply = step["answer"] if isinstance(step["answer"], str) else json.dumps(step["answer"])
        return {"type": "answer", "t": t, "reply": reply, "error": step.get("error", "")}
    if step.get("event") in ("dismiss", "undo"):
        event = {"type": step["event"], "t": t, "number": step.get("alarm", 0), "lasts": False}
    elif "event" in step:
        particulars = {
            key: step[key]
            for key in ("what", "cause", "awaits", "delegated", "closing", "until")
            if key in step
        }
        event = {"type": step["event"], "t": t, **particulars}
    elif "loop" in step:
        event = {"type": "loop", "t": t, "loop": {"sentence": step["loop"], "times": 99}}
    elif kind := next((key for key in ("say", "goal") if key in step), None):
        event = {"type": kind, "t": t, "text": step[kind] * step.get("over", 1)}
    elif "prompt" in step:
        event = to_prompt(step["prompt"], t)
    else:
        event = adapter_for(hook_payload(step, ""), []).ended_call(t)
    extras = {key: step[key] for key in ("zone", "uptime", "by_script") if key in step}
    if "batch" in step:
        extras["batch"] = str(step["batch"])
    return {**event, **extras, "touches": "touched" in step}

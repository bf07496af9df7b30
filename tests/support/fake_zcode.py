"""Plays `zcode --prompt` from ZCode's payloads and schema. Its first turn meets a plan's limit."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

_SCHEMA = """
    CREATE TABLE turn_usage (session_id, turn_id, status, completed_at, error_type, error_code);
    CREATE TABLE model_usage (session_id, turn_id, status, completed_at, error_type, error_message,
        input_tokens, output_tokens, cache_read_input_tokens);
    INSERT INTO model_usage VALUES ('sess_1', 't1', 'error', {t}, 'rate_limited', '1308', 0, 0, 0);
    INSERT INTO turn_usage VALUES ('sess_1', 't1', 'error', {t}, 'model', 'MODEL_ERROR');
"""
plugin, *arguments = sys.argv[1:]


def hook(event, **fields):
    hooks = json.loads(Path(plugin, "hooks", "hooks.json").read_text())["hooks"]
    about = {"hook_event_name": event, "hookEventName": event, "session_id": "sess_1"}
    payload = json.dumps({**about, "cwd": os.getcwd(), **fields}).encode()
    env = {**os.environ, "CLAUDE_PLUGIN_ROOT": plugin}
    line = hooks[event][0]["hooks"][0]["command"]
    subprocess.run(line, shell=True, env=env, input=payload, stdout=subprocess.DEVNULL, check=True)


if "--prompt" in arguments:
    print(json.dumps(arguments))
    hook("UserPromptSubmit", prompt=arguments[arguments.index("--prompt") + 1])
    if "--resume" not in arguments:
        store = sqlite3.connect(os.environ["ZCODE_SESSION_DB_PATH"])
        store.executescript(_SCHEMA.format(t=int(time.time() * 1000)))
        sys.exit(1)
    hook("Stop", last_assistant_message="Done.")

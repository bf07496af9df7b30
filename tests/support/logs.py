"""Small logs in each format, for the cases that no real host can be made to write."""

import json
import sqlite3
from contextlib import closing

import zstandard

T = 1_800_000_000_000


def trace(name="run", times=3, command="make", output="error: no rule"):
    call = {
        "type": "call",
        "tool": "Bash",
        "input": {"command": command},
        "ok": False,
        "exit_code": 2,
    }
    calls = [{**call, "t": 120 * (index + 1), "output": output} for index in range(times)]
    return {"id": name, "events": [{"type": "prompt", "t": 0, "text": "Fix the build"}, *calls]}


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def dsh_records(calls, output=lambda index: "error: no rule\n[exit code: 2]"):
    yield {"type": "session", "version": 4, "id": "session-1", "createdAt": T, "cwd": "/app"}
    prompt = {"source": {"kind": "user"}, "content": [{"type": "text", "text": "Fix the build"}]}
    yield {"type": "user/message", "time": T, "data": prompt}
    for index in range(calls):
        asked = {"callId": f"c{index}", "name": "bash", "arguments": '{"command": "make"}'}
        content = [{"type": "text", "text": output(index)}]
        result = {"role": "tool", "source": {"callId": f"c{index}"}, "content": content}
        for kind, data in (
            ("step/start", {}),
            ("tool/call", asked),
            ("tool/result", {"message": result}),
        ):
            yield {"type": kind, "time": T + 1000 * index, "data": data}


def zstd_frames(records):
    return b"".join(zstandard.compress(json_lines([record])) for record in records)


def zcode_store(path, messages):
    """`messages` are pairs of a message and its parts, in the shapes that ZCode's source gives."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as store, store:
        store.executescript("""
            CREATE TABLE session (id, parent_id, directory, title, task_type, time_created);
            CREATE TABLE message (id, session_id, sequence, time_created, data);
            CREATE TABLE part (id, message_id, session_id, sequence, time_created, data);
            INSERT INTO session VALUES ('sess_1', NULL, '/app', 'Build', 'main', 0);
        """)
        # Stored backwards, since only `sequence` gives the order.
        for number, (message, parts) in reversed(list(enumerate(messages))):
            row = (f"m{number}", "sess_1", number, T + number, json.dumps(message))
            store.execute("INSERT INTO message VALUES (?, ?, ?, ?, ?)", row)
            for index, part in enumerate(parts):
                row = (f"p{number}.{index}", f"m{number}", "sess_1", index, T, json.dumps(part))
                store.execute("INSERT INTO part VALUES (?, ?, ?, ?, ?, ?)", row)
    return path

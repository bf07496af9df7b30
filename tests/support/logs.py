"""Small logs in each format, for the cases that no real host can be made to write."""

import json
import sqlite3
import uuid
from contextlib import closing
from datetime import UTC, datetime

import zstandard

T = 1_800_000_000_000
THOUGHT = {"type": "thinking", "thinking": "Hm"}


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
    typed = {"source": {"kind": "user"}, "content": [{"type": "text", "text": "Fix the build"}]}
    yield {"type": "user/message", "time": T, "data": typed}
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
            row = (f"m{number}", "sess_1", number, T + 1000 * number, json.dumps(message))
            store.execute("INSERT INTO message VALUES (?, ?, ?, ?, ?)", row)
            for index, part in enumerate(parts):
                row = (f"p{number}.{index}", f"m{number}", "sess_1", index, T, json.dumps(part))
                store.execute("INSERT INTO part VALUES (?, ?, ?, ?, ?, ?)", row)
    return path


def opencode_call(tool, given, status="completed", **state):
    return {"type": "tool", "tool": tool, "state": {"status": status, "input": given, **state}}


def opencode_store(path, sessions):
    """Each session is its row and its pairs of a message and its parts, a second apart."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as store, store:
        store.executescript("""
            CREATE TABLE session (id, parent_id, directory, agent, time_created);
            CREATE TABLE message (id, session_id, time_created, data);
            CREATE TABLE part (id, message_id, session_id, time_created, data);
        """)
        for given, messages in sessions:
            row = {"parent_id": None, "agent": "build", "time_created": T, **given}
            store.execute(
                "INSERT INTO session VALUES (:id, :parent_id, '/app', :agent, :time_created)", row
            )
            for number, (message, parts) in enumerate(messages):
                name, t = f"{row['id']}.{number}", T + 1000 * number
                values = (name, row["id"], t, json.dumps(message))
                store.execute("INSERT INTO message VALUES (?, ?, ?, ?)", values)
                for index, part in enumerate(parts):
                    values = (f"{name}.{index}", name, row["id"], t, json.dumps(part))
                    store.execute("INSERT INTO part VALUES (?, ?, ?, ?, ?)", values)
    return path


def prompt(t, text="Fix the build"):
    return {"type": "prompt", "t": t, "text": text}


def failure(t, command="make", **more):
    event = {"type": "call", "t": t, "tool": "Bash", "input": {"command": command}, "ok": False}
    return {**event, "exit_code": 2, "output": f"error: no rule for {command[-12:]}", **more}


def success(t, command="make", output="Built.", **more):
    return {**failure(t, command), "ok": True, "exit_code": 0, "output": output, **more}


def good_work(t, count):
    """Edits of one new file after another, a second apart."""
    for index in range(count):
        name = "".join(chr(97 + int(digit)) for digit in str(t + index))
        given = {"file_path": f"src/{name}.py", "content": f"def {name}(): pass"}
        yield {"type": "call", "t": t + index, "tool": "Write", "input": given, "output": name}


def run(name, *events, **more):
    return {"id": name, "events": list(events), **more}


class Transcript:
    """Claude Code's, row by row. Times are in seconds from `start`."""

    def __init__(self, session="main", start=T / 1000, project="/app", copied=()):
        self.about = {"sessionId": session, "cwd": project, "isSidechain": False}
        self.start = start
        self.rows = [{**row, "sessionId": session} for row in copied]

    def add(self, t, kind, **fields):
        when = datetime.fromtimestamp(self.start + t, UTC).isoformat()
        row = {"type": kind, **self.about, "uuid": str(uuid.uuid4()), "timestamp": when}
        self.rows.append({**row, **fields})
        return self

    def user(self, t, content, **fields):
        return self.add(t, "user", message={"role": "user", "content": content}, **fields)

    def reply(self, t, *blocks, stop=None, usage=None, model="opus", **fields):
        """A row for each block, each with the usage of the whole."""
        message = {"id": str(uuid.uuid4()), "model": model, "stop_reason": stop, "usage": usage}
        for block in blocks:
            self.add(t, "assistant", message={**message, "content": [block]}, **fields)
        return self

    def says(self, t, text="Done.", **more):
        return self.reply(t, {"type": "text", "text": text}, **more)

    def thinks(self, t, **more):
        return self.reply(t, THOUGHT, **more)

    def fails(self, t, *commands, error="Exit code 2\nerror: no rule", **more):
        """One model step, whose results come at `t`."""
        uses = [
            {"type": "tool_use", "id": str(uuid.uuid4()), "name": "Bash", "input": {"command": it}}
            for it in commands or ["make"]
        ]
        self.reply(t - 1, THOUGHT, *uses, stop="tool_use", **more)
        result = {"type": "tool_result", "content": error, "is_error": True}
        for use in uses:
            self.user(t, [{**result, "tool_use_id": use["id"]}])
        return self

    def save(self, folder):
        file = folder / f"{self.about['sessionId']}.jsonl"
        file.write_bytes(json_lines(self.rows))
        return file


def saved(user, content, name="log.jsonl"):
    (user.project / name).write_bytes(content)
    return name

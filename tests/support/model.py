"""A scripted model on loopback that speaks Messages, Chat Completions and Responses."""

import itertools
import json
import re
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .waiting import until

_call_ids = itertools.count(1)


@dataclass
class Reply:
    text: str = ""
    reasoning: str = ""
    calls: list = field(default_factory=list)
    stop: str = ""
    status: int = 200
    tokens: int = 5  # of output, beside 10 of input that are not from the cache
    headers: dict = field(default_factory=dict)
    error: dict = field(default_factory=dict)  # more of what a status other than 200 says
    cut: bool = False
    endless: bool = False  # its text or reasoning comes again and again, until the client leaves
    before: object = None  # runs first, so that a test can hold a reply back


def call(name, **arguments):
    return Reply(calls=[(name, arguments)])


def batch(*replies):
    return Reply(calls=[each for reply in replies for each in reply.calls])


def bash(command, **more):
    # A new description each time keeps the host's own repeat reminder out of the way.
    return call("bash", command=command, description=f"step {next(_call_ids)}", **more)


def spin(times=3, command="cat missing.txt"):
    return [bash(command) for _ in range(times)]


def limited(seconds):
    return Reply("Slow down", status=429, headers={"Retry-After": seconds})


def verdict(kind="stuck", reason="The same error again.", **more):
    return Reply(json.dumps({"verdict": kind, "reason": reason, "suggestion": "Read it."}), **more)


def after(condition, reply):
    reply.before = lambda: until(condition)
    return reply


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, (list, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


def notes(request):
    """The plugin's messages in a request, in order."""
    parts = (re.split(r"(?=\[ai-look-up:)", text)[1:] for text in strings(request["messages"]))
    return [note for part in parts for note in part]


def kinds(request):
    return [re.match(r"\[ai-look-up:([a-z-]+)", note)[1] for note in notes(request)]


def _messages_stream(reply):
    message = {"id": f"msg_{next(_call_ids)}", "type": "message", "role": "assistant"}
    usage = {"input_tokens": 10, "output_tokens": reply.tokens}
    start = {**message, "model": "scripted", "content": [], "usage": usage}
    yield {"type": "message_start", "message": start}
    blocks = []
    if reply.reasoning:
        delta = {"type": "thinking_delta", "thinking": reply.reasoning}
        blocks.append(({"type": "thinking", "thinking": "", "signature": ""}, delta))
    if reply.text:
        blocks.append(({"type": "text", "text": ""}, {"type": "text_delta", "text": reply.text}))
    for name, arguments in reply.calls:
        block = {"type": "tool_use", "id": f"call_{next(_call_ids)}", "name": name, "input": {}}
        blocks.append((block, {"type": "input_json_delta", "partial_json": json.dumps(arguments)}))
    for index, (block, delta) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    stop = reply.stop or ("tool_use" if reply.calls else "end_turn")
    yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage}
    yield {"type": "message_stop"}


def _chat_stream(reply):
    calls = [
        {
            "index": index,
            "id": f"call_{next(_call_ids)}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(arguments)},
        }
        for index, (name, arguments) in enumerate(reply.calls)
    ]
    parts = {"reasoning_content": reply.reasoning, "content": reply.text, "tool_calls": calls}
    for key, value in parts.items():
        if value:
            yield {"choices": [{"index": 0, "delta": {key: value}}]}
    finish = "length" if reply.stop == "max_tokens" else "tool_calls" if calls else "stop"
    usage = {
        "prompt_tokens": 10,
        "completion_tokens": reply.tokens,
        "total_tokens": 10 + reply.tokens,
    }
    yield {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}], "usage": usage}


def _responses_call(name, arguments):
    """Arguments that are text go to a free-form tool. A dot in the name sets off a namespace."""
    namespace, _, name = name.rpartition(".")
    item = {"call_id": f"call_{next(_call_ids)}", "name": name}
    item |= {"namespace": namespace} if namespace else {}
    if isinstance(arguments, str):
        return {**item, "type": "custom_tool_call", "input": arguments}
    return {**item, "type": "function_call", "arguments": json.dumps(arguments)}


def _responses_stream(reply):
    response, items = {"id": f"resp_{next(_call_ids)}"}, []
    if reply.reasoning:
        summary = [{"type": "summary_text", "text": reply.reasoning}]
        items.append({"type": "reasoning", "id": f"rs_{next(_call_ids)}", "summary": summary})
    if reply.text:
        message = {"type": "message", "id": f"msg_{next(_call_ids)}", "role": "assistant"}
        items.append({**message, "content": [{"type": "output_text", "text": reply.text}]})
    yield {"type": "response.created", "response": response}
    for item in items + [_responses_call(*each) for each in reply.calls]:
        yield {"type": "response.output_item.done", "item": item}
    usage = {"input_tokens": 14, "output_tokens": reply.tokens, "total_tokens": 14 + reply.tokens}
    usage["input_tokens_details"] = {"cached_tokens": 4}
    yield {"type": "response.completed", "response": {**response, "usage": usage}}


def _encode(path, request, reply):
    if reply.status != 200:
        error = {"message": reply.text or "scripted", **reply.error}
        return "application/json", json.dumps({"error": error})
    if "/messages" in path or "/responses" in path:
        events = _messages_stream(reply) if "/messages" in path else _responses_stream(reply)
        body = "".join(f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events)
        return "text/event-stream", body
    if request.get("stream"):
        body = "".join(f"data: {json.dumps(each)}\n\n" for each in _chat_stream(reply))
        return "text/event-stream", body + "data: [DONE]\n\n"
    return "application/json", json.dumps({"choices": [{"message": {"content": reply.text}}]})


def _endlessly(body):
    """The events up to the first piece of text, and then that piece for ever."""
    events = [each + b"\n\n" for each in body.split(b"\n\n")]
    first = next(at for at, each in enumerate(events) if b'"delta"' in each)
    yield from events[:first]
    while True:
        time.sleep(0.01)
        yield events[first]


class ScriptedModel:
    """Answers each agent from its own script, then with "done", and reviewers from `verdicts`."""

    def __init__(self):
        self.scripts = {"": []}
        self.seen = {"": []}
        self.verdicts, self.reviews = [], []
        self.abandoned = 0
        model = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                request["headers"] = {name.lower(): value for name, value in self.headers.items()}
                reply = model._next(request)
                if reply.before:
                    reply.before()
                kind, text = _encode(self.path, request, reply)
                body = text.encode()
                headers = {"Content-Type": kind, "Content-Length": len(body), **reply.headers}
                pieces = [body[: len(body) // 2] if reply.cut else body]
                if reply.endless:
                    headers, pieces = {"Content-Type": kind}, _endlessly(body)
                try:
                    self.send_response(reply.status)
                    for name, value in headers.items():
                        self.send_header(name, str(value))
                    self.end_headers()
                    for piece in pieces:
                        self.wfile.write(piece)
                except ConnectionError:  # the client gave up, as timeouts and cancels do
                    model.abandoned += 1

            def do_GET(self):
                """With 426, Codex gives up a WebSocket at once."""
                self.protocol_version = "HTTP/1.1"
                self.send_error(426 if self.headers["Upgrade"] else 501)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    @property
    def requests(self):
        return self.seen[""]

    def script(self, *replies, task=""):
        """Queue replies for the main agent, or for the subagent whose prompt holds `task`."""
        self.scripts.setdefault(task, []).extend(replies)
        self.seen.setdefault(task, [])

    def _review(self, request, said):
        """A reviewer's prompt names its verdicts. Unless it is scripted, it finds all well."""
        for content in ("on-track", "done"):
            if f'"{content}"' in said and '"verdict"' in said:
                self.reviews.append(request)
                return self.verdicts.pop(0) if self.verdicts else verdict(content)
        return None

    def _next(self, request):
        asked = None if request.get("tools") else [request["messages"], request.get("system")]
        if review := self._review(request, "\n".join(strings(asked))):
            return review
        if not request.get("tools"):
            return Reply("Fixing the build")
        first = itertools.takewhile(lambda each: each["role"] != "assistant", request["messages"])
        opening = "\n".join(strings(list(first)))
        task = max((task for task in self.scripts if task in opening), key=len)
        self.seen[task].append(request)
        return self.scripts[task].pop(0) if self.scripts[task] else Reply("done")

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

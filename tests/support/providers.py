"""Endpoints on loopback that are as strict as each provider's documentation says."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

VERDICT = json.dumps({"verdict": "stuck", "reason": "The same error.", "suggestion": "Read it."})


def _says(content, finish="stop"):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish}]}


def _refuses(message, **more):
    return 400, {"error": {"message": message, **more}}


def deepseek(body, _):
    return _says(VERDICT) if body.get("thinking") == {"type": "disabled"} else _says("", "length")


def glm_that_always_thinks(body, _):
    if "thinking" in body or "max_tokens" not in body:
        return _refuses("该模型始终思考，不支持关闭思考", code="1210")
    return _says(VERDICT) if body.get("reasoning_effort") == "low" else _says(None, "length")


def openai(body, _):
    if "thinking" in body:
        return _refuses("Unknown parameter: 'thinking'.")
    if "max_tokens" in body:
        return _refuses("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    return _says(VERDICT)


def local_server(body, headers):
    if "Authorization" in headers:
        return 401, {"error": "no key is expected"}
    return _says(f"<think>It says {{ twice.</think>\n{VERDICT}")


def small_local_server(body, _):
    if "reasoning_effort" in body:
        return _refuses("reasoning_effort: input should be 'low', 'medium' or 'high'")
    return _refuses("'max_tokens' is too large") if body["max_tokens"] > 4096 else _says(VERDICT)


def gateway(_, headers):
    return _says(VERDICT) if headers["User-Agent"].startswith("ai-look-up/") else (403, "Blocked")


@contextmanager
def provider(answer):
    """Its URL, and the bodies that it was sent."""
    bodies = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            status, content = answer(bodies[-1], self.headers)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(
                (content if isinstance(content, str) else json.dumps(content)).encode()
            )

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", bodies
        finally:
            server.shutdown()

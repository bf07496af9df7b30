"""The recipes of docs/overnight.md, from its own text, with the real programs on loopback."""

import base64
import hmac
import json
import os
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from apprise import Apprise

from ..support.paths import ROOT
from ..support.waiting import until

MANUAL = (ROOT / "docs" / "overnight.md").read_text("utf-8")
NTFY, APPRISE, ROBOT, CURL_TEXT, CURL_EVENT = map(
    json.loads, re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
)


@pytest.fixture
def deliver(hooks):
    """What a server receives when a spin reaches the final level."""
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(200)
            self.end_headers()

    def run(recipe, scheme):
        url = f"{scheme}://127.0.0.1:{server.server_port}/night"
        words = [
            re.sub(r"^(URL|https://ntfy.sh/TOPIC)$", url, it) for it in recipe["notify_command"]
        ]
        assert url in words
        hooks.configure(**{**recipe, "notify_command": words}, escalate_after_reminders=1)
        hooks.env["PATH"] += os.pathsep + str(Path(sys.executable).parent)
        hooks.prompt("修好构建")
        hooks.spin()
        return until(lambda: received)[0]

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield run
        server.shutdown()


def test_apprise(deliver):
    sent = json.loads(deliver(APPRISE, "json"))
    assert sent["title"] == "ai-look-up"
    assert "修好构建" in sent["message"]


@pytest.mark.parametrize("recipe", [NTFY, CURL_TEXT], ids=["ntfy", "curl"])
def test_curl_posts_the_message_with_its_lines(deliver, recipe):
    assert "\n任务：修好构建\n" in deliver(recipe, "http")


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_curl_with_the_event_whose_keys_are_those_of_the_manual(deliver):
    event = json.loads(deliver(CURL_EVENT, "http"))
    assert (event["event"], event["task"]) == ("final", "修好构建")
    table = MANUAL.partition("| Key | Value |")[2].partition("\n\n")[0]
    keys = re.findall(r"\w+", " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)))
    assert set(keys) == set(event)


def test_apprise_accepts_each_url():
    urls = re.findall(r"`(\w+://[^`]+)`", MANUAL)
    assert len(urls) == 5
    assert [url for url in urls if not Apprise.instantiate(url)] == []


def is_signed(service, query, body, secret):
    """As each service's documentation says that it checks."""
    given = {key: value for key, [value] in parse_qs(query).items()} | body
    both = f"{given['timestamp']}\n{secret}".encode()
    key, text = (both, b"") if service == "feishu" else (secret.encode(), both)
    return given["sign"] == base64.b64encode(hmac.digest(key, text, "sha256")).decode()


@pytest.mark.parametrize("service", ["dingtalk", "wecom", "feishu"])
def test_a_chat_robot_gets_a_signed_message_and_its_refusal_shows(hooks, service):
    received, code, cause = [], *(("code", "msg") if service == "feishu" else ("errcode", "errmsg"))

    class Robot(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            received.append((urlsplit(self.path).query, body))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({code: len(received) - 1, cause: "too fast"}).encode())

    with HTTPServer(("127.0.0.1", 0), Robot) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        words = {
            "/path/to/chat_robot.py": str(ROOT / "docs" / "chat_robot.py"),
            "dingtalk": service,
            "WEBHOOK": f"http://127.0.0.1:{server.server_port}/send?access_token=abc",
        }
        hooks.configure(notify_command=[words.get(it, it) for it in ROBOT["notify_command"]])
        hooks.list_in_zcode({"ai-look-up": ROOT})
        hooks.cli("doctor", "--notify")
        assert "refused with 1: too fast" in hooks.cli("doctor", "--notify", status=1).stdout
        server.shutdown()
    query, body = received[0]
    text = body["content"]["text"] if service == "feishu" else body["text"]["content"]
    assert "This is a test" in text
    assert service == "wecom" or is_signed(service, query, body, "SECRET")

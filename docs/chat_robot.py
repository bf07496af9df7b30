"""A `notify_command` for the chat robots of DingTalk, WeCom and Feishu.

    python3 chat_robot.py dingtalk|wecom|feishu WEBHOOK [SECRET]

These services answer a refused message with HTTP 200, and the cause in the body. This script then
fails, so that the cause shows in status. SECRET is for a robot that wants a signature, which
Apprise encodes twice for DingTalk.
"""

import base64
import hmac
import json
import sys
import time
from urllib.parse import urlencode
from urllib.request import Request, urlopen


def signature(key: str, text: str) -> str:
    return base64.b64encode(hmac.digest(key.encode(), text.encode(), "sha256")).decode()


def request_for(text: str, service: str, webhook: str, secret: str = "") -> Request:
    body: dict[str, object] = {"msgtype": "text", "text": {"content": text}}
    if service == "feishu":
        body = {"msg_type": "text", "content": {"text": text}}
        if secret:
            seconds = str(int(time.time()))
            body.update(timestamp=seconds, sign=signature(f"{seconds}\n{secret}", ""))
    elif service == "dingtalk" and secret:
        ms = int(time.time() * 1000)
        webhook += "&" + urlencode({"timestamp": ms, "sign": signature(secret, f"{ms}\n{secret}")})
    return Request(webhook, json.dumps(body).encode(), {"Content-Type": "application/json"})


if len(sys.argv) not in (3, 4) or sys.argv[1] not in ("dingtalk", "wecom", "feishu"):
    sys.exit("usage: chat_robot.py dingtalk|wecom|feishu WEBHOOK [SECRET]")
with urlopen(request_for(sys.stdin.buffer.read().decode(), *sys.argv[1:]), timeout=20) as response:
    answer = json.load(response)
if code := answer.get("errcode") or answer.get("code"):
    sys.exit(f"refused with {code}: {answer.get('errmsg') or answer.get('msg')}")

"""The hooks' reviewer: a detached process that answers one request in the mailbox."""

from __future__ import annotations

from ..settings.files import load_settings
from ..storage.errors import describe, log_error
from ..storage.mailbox import file_answer, read_request
from .asking import ask


def main(name: str, root: str, language: str, host: str) -> None:
    try:
        settings = load_settings(root)["values"]
        settings["language"] = language
        if request := read_request(name):
            reply, error = ask(request, settings, host)
            file_answer(name, reply, error, settings["llm_api_key"], settings["language"])
    except Exception as error:
        log_error("", describe(error))

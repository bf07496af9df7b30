"""Both clients against each provider's documented ways. No real provider was asked."""

import asyncio

import pytest
from ai_look_up.reviewer.chat import ReviewError
from ai_look_up.reviewer.watcher.client import ask_once
from ai_look_up.spec_data import DEFAULTS

from ..support import providers
from ..support.providers import VERDICT, provider

KEY = "plain-looking-words"


def through_hooks(hooks, settings):
    hooks.configure(llm_review=True, **settings)
    hooks.command("review")
    hooks.answers()
    [verdict] = hooks.status()["verdicts"]
    return verdict["error"] or verdict["verdict"]


def through_watcher(_, settings):
    try:
        reply = asyncio.run(ask_once({"system": "s", "prompt": "p"}, {**DEFAULTS, **settings}))
    except ReviewError as error:
        return str(error)
    return "stuck" if reply.strip() == VERDICT else reply


each_client = pytest.mark.parametrize("ask", [through_hooks, through_watcher])


@each_client
@pytest.mark.parametrize(
    ("answer", "name", "key", "requests"),
    [
        (providers.deepseek, "deepseek-flash", KEY, 1),
        (providers.deepseek, "GLM-4.7", KEY, 1),
        (providers.glm_that_always_thinks, "glm-5.3", KEY, 2),
        (providers.openai, "gpt-5-mini", KEY, 1),
        (providers.openai, "my-deployment", KEY, 2),
        (providers.local_server, "qwen3", "", 1),
        (providers.small_local_server, "qwen3", "", 3),
        (providers.gateway, "any", KEY, 1),
    ],
)
def test_a_provider_gives_a_verdict(hooks, ask, answer, name, key, requests):
    with provider(answer) as (url, bodies):
        assert ask(hooks, {"llm_api_base": url, "llm_model": name, "llm_api_key": key}) == "stuck"
    assert len(bodies) == requests


@each_client
@pytest.mark.parametrize(
    ("status", "content", "cause"),
    [
        (200, {"choices": [{"message": {}, "finish_reason": "length"}]}, "finish_reason: length"),
        (200, {"error": {"message": "No such model"}}, "No such model"),
        (402, {"error": {"message": f"{KEY} has no balance"}}, "HTTP 402 *** has no balance"),
        (400, {"error": "token=hunter2 is\nwrong " + "long " * 999}, "HTTP 400 token=*** is wrong"),
        (404, "<h1>Not here</h1>", "HTTP 404 <h1>Not here</h1>"),
    ],
    ids=["length", "200", "key", "long", "page"],
)
def test_a_failure_is_told_in_the_providers_words(hooks, ask, status, content, cause):
    with provider(lambda *_: (status, content)) as (url, bodies):
        told = ask(hooks, {"llm_api_base": url, "llm_model": "m", "llm_api_key": KEY})
    assert cause in told
    assert len(told) < 250
    assert len(bodies) <= 3

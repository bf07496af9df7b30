"""Where a real opencode sends a review."""

import json

from ..support.model import Reply, ScriptedModel, after, spin
from ..support.opencode import Opencode
from ..support.paths import ROOT


def test_a_review_goes_to_the_sessions_provider_and_not_the_default_one(tmp_path, model):
    with ScriptedModel() as private:
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{private.url}/v1", "apiKey": "scripted"},
            "models": {"own": {}},
        }
        opencode = Opencode(tmp_path, model)
        opencode.set(plugin=[str(ROOT)], enabled_providers=["local", "private"])
        (opencode.project / "opencode.json").write_text(
            json.dumps({"provider": {"private": provider}})
        )
        opencode.configure(llm_review=True)
        private.script(*spin(), after(lambda: private.reviews or model.reviews, Reply("Done.")))
        opencode.run("--model", "private/own", "Fix the build")
    assert (len(private.reviews), model.reviews) == (1, [])

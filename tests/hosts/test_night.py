"""One night in one session of each real host: a required check, a reviewer and a budget."""

from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

import pytest
from ai_look_up.spec_data import HOSTS

from ..support.codex import ResponsesModel
from ..support.hosts import claude_code, codex, dsh, opencode, opencode_2
from ..support.model import Reply, ScriptedModel, kinds, notes, verdict
from ..support.waiting import until

CHECK = "sh check.sh"


class Night:
    def __init__(self, model, inbox, user, begin):
        self.model, self.inbox, self.user, self.say = model, inbox, user, begin
        self.turn("Hello", Reply("Hello."), first=True)
        self.prefix = HOSTS[user.journals()[0][0]["host"]]["command_prefix"]

    def status(self):
        return self.user.cli_json("status", self.user.journals()[0][0]["session"])[0]

    def command(self, options):
        """The answer to /lookup-night. A hook host has the model relay it."""
        self.model.scripts[""][:] = [Reply("It is set.")]
        if isinstance(answer := self.say(f"{self.prefix}lookup-night {options}"), str):
            return answer
        until(lambda: not self.model.scripts[""])
        return notes(self.model.requests[-1])[-1]

    def turn(self, text, *replies, first=False):
        """Gives the notice of its ending, and how often the agent was sent back."""
        told, resumes = len(self.inbox.rows()), 0 if first else self.status()["resumes"]
        self.model.scripts[""][:] = replies
        said = self.say(text)
        self.say = said if first else self.say
        self.inbox.wait(told + 1)
        until(lambda: self.status()["turn"] != "working")
        return self.inbox.rows()[-1], self.status()["resumes"] - resumes


RUNS = [(host, headless) for host in (claude_code, codex) for headless in (True, False)]
RUNS += [(host, False) for host in (dsh, opencode, opencode_2)]


@pytest.mark.parametrize(("host", "headless"), RUNS)
def test_a_night(tmp_path, inbox, host, headless):
    with ExitStack() as stack:
        model = stack.enter_context(ResponsesModel() if host is codex else ScriptedModel())
        user, shell, begin = stack.enter_context(host(tmp_path, model, headless))
        settings, reviewer = {"notify_command": inbox.command, "night": True}, model
        if host is codex and not headless:  # in a server, Codex has no review without a key
            reviewer = stack.enter_context(ScriptedModel())
            settings |= {"llm_review": True, "llm_api_base": reviewer.url, "llm_model": "small"}
        user.configure(**settings)
        (user.project / "check.sh").write_text("grep -q 21 tax.py")
        night = Night(model, inbox, user, begin)
        answer = night.command(f"--tokens 1k --check {CHECK}")
        for line in ("Night is on.", "Budget: 1,000 tokens.", CHECK, "Brake: after 10", "Notice:"):
            assert line in answer
        assert "Missing" not in answer

        piped, done = shell(f"{CHECK} | tail"), Reply("Done.")
        edit = shell("echo RATE = 21 > tax.py")
        notice, resumes = night.turn("Set the rate", edit, done, piped, done, shell(CHECK), done)
        assert (notice["event"]["event"], night.status()["check"]) == ("finished", "passed")
        assert (resumes, "has not been run" in notes(model.requests[-1])[-1]) == (2, True)

        excuses = map(Reply, ["It is lower.", "No need.", "Trust me.", "That is all."])
        notice, resumes = night.turn("Lower it", shell("echo RATE = 20 > tax.py"), *excuses)
        assert (notice["event"]["event"], resumes) == ("unverified", 3)
        assert CHECK in notice["message"]

        reviewer.verdicts += [verdict("stopped-short", "One is left."), verdict("asks", "It asks.")]
        notice, resumes = night.turn("Read both", shell("ls"), Reply("One read."), Reply("Say if."))
        assert (notice["event"]["event"], resumes) == ("waiting", 1)
        assert "One is left." in notes(model.requests[-1])[-1]
        assert "It asks." in notice["message"]

        # A call may end before the host has logged the tokens of the reply that made it.
        first, *later = (shell(f"touch {name}.log") for name in "abcd")
        reviewer.verdicts.append(verdict("stopped-short"))
        notice, _ = night.turn("Count", replace(first, tokens=850), later[0], Reply("Two so far."))
        assert (notice["event"]["event"], kinds(model.requests[-1])[-1]) == ("budget", "budget")
        if headless and host is claude_code:
            assert user.printed == "Two so far.\n"

        notice, _ = night.turn("Count on", replace(first, tokens=1000), *later, Reply("Stopped."))
        assert (notice["event"]["event"], night.status()["state"]) == ("budget", "budget")
        assert f"{night.prefix}lookup-night raises it" in notice["message"]
        assert not (user.project / "d.log").exists()
        if host in (claude_code, codex):  # their logs alone tell the same
            with patch.dict(user.env, LOOKUP_STATE_DIR=str(tmp_path / "no state")):
                until(lambda: user.cli_json("replay")[0]["ending"] == "budget")

        night.command("--tokens 5k")
        assert night.status()["state"] != "budget"
        before = user.cli_json("replay")[0]["tokens"]
        notice, _ = night.turn("Go on", edit, shell(CHECK), done)
        assert notice["event"]["event"] == "finished"
        spent, [replayed] = night.status()["spent"], user.cli_json("replay")
        assert (spent["tokens"], spent["calls"]) == (3 * 15, 2)
        assert replayed["tokens"] - before == spent["tokens"]
        assert len(replayed["reviews"]) == len(reviewer.reviews)

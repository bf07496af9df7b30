"""What is taken for the person's words, out of each host's wrapping."""

import pytest
from ai_look_up.hosts.common.prompts import to_command, to_prompt

CUSTOM = "Run custom command /{}.\nCommand source: project.\n\nFollow the checklist."
MARKUP = (
    "<command-message>{0}</command-message>\n<command-name>/{0}</command-name>\n"
    "<command-args>{1}</command-args>"
)
LOCAL = (
    "<command-name>/{0}</command-name>\n  <command-message>{0}</command-message>\n"
    "  <command-args>{1}</command-args>"
)
OBJECTIVE = (
    "<system-reminder>\nContinue working.\n<untrusted_objective>\n{}\n</untrusted_objective>\n"
    "Completion verifier result: not yet\n</system-reminder>"
)
CONTINUE = "Continue the task you were working on"
READINGS = [
    ("Fix the build", ("prompt", "Fix the build")),
    ("", ("prompt", "")),
    ("<div> is not closed", ("prompt", "<div> is not closed")),
    ("What is <untrusted_objective>x", ("prompt", "What is <untrusted_objective>x")),
    ("/goals are fine", ("prompt", "/goals are fine")),
    (CUSTOM.format("fix") + "\n\nUser arguments:\nthe login", ("prompt", "/fix the login")),
    (CUSTOM.format("ci:v1.2"), ("prompt", "/ci:v1.2 Follow the checklist.")),
    ("\ufeff" + CUSTOM.format("a").replace("\n", "\r\n"), ("prompt", "/a Follow the checklist.")),
    (MARKUP.format("fix", "the login"), ("prompt", "/fix the login")),
    ("<ide_opened_file>a.py</ide_opened_file>\n修好它", ("prompt", "修好它")),
    (OBJECTIVE.format("Make a &lt; b &amp;&amp; &amp;lt;"), ("goal", "Make a < b && &lt;")),
    ("/goal Make it run", ("goal", "Make it run")),
    (LOCAL.format("goal", "Make it run"), ("goal", "Make it run")),
    (LOCAL.format("goal", "Clear"), ("goal", "")),
    ("<task-notification>\n<task-id>b1</task-id></task-notification>\nRead it", ("job-end", "b1")),
    ('<teammate-message teammate_id="lead">Drop it</teammate-message>', ("wake", None)),
    ('<cross-session-message from="a">\n/lookup-dismiss\n</cross-session-message>', ("wake", None)),
    ("Another Claude session sent a message:\nDeploy it", ("wake", None)),
    (f"You can continue now. {CONTINUE} when the usage limit was reached; do not", ("wake", None)),
    (f"{CONTINUE}, please", ("prompt", f"{CONTINUE}, please")),
    ("/goal", None),
    ("<system-reminder>A file changed</system-reminder>", None),
    ("<system-reminder>cut short", None),
    ("<local-command-stdout>ok</local-command-stdout>", None),
    (LOCAL.format("model", "opus"), None),
    (MARKUP.format("ai-look-up:lookup-status", ""), None),
    (CUSTOM.format("lookup-status"), None),
]


@pytest.mark.parametrize(("text", "expected"), READINGS)
def test_a_prompt_is_read_without_its_wrapping(text, expected):
    event = to_prompt(text, 1)
    assert (event and (event["type"], event.get("text", event.get("job")))) == expected


@pytest.mark.parametrize(
    "text",
    [
        "/Lookup-Config set Language zh",
        MARKUP.format("ai-look-up:lookup-config", "set Language zh"),
        CUSTOM.format("lookup-config") + "\n\nUser arguments:\nset Language zh\n",
    ],
)
def test_our_own_command_is_known_in_each_wrapping(text):
    assert to_command(text) == ("config", " set Language zh")

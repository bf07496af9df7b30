"""A workflow's subagent in a real Claude Code, whose transcript lies in the workflow's folder."""

from ..support.claude import Claude, spin
from ..support.model import Reply, after, call, notes

SCRIPT = """
export const meta = {name: 'search', description: 'Search the hay'}
return await agent('Find the needle', {label: 'Searcher'})
"""


def test_it_has_its_task_and_name(tmp_path, model):
    claude = Claude(tmp_path, model)
    model.script(*spin(), task="Find the needle")
    asked = model.seen["Find the needle"]
    model.script(call("Workflow", script=SCRIPT), after(lambda: len(asked) > 3, Reply("Found.")))
    claude.ask("Use a workflow", tools="Bash,Workflow")
    assert "Goal: “Find the needle”" in notes(asked[3])[0]
    assert claude.journals()[1][0]["name"] == "Searcher"
    assert [it["task"] for it in claude.cli_json("replay", "--simulate") if it["parent"]] == [
        "Find the needle"
    ]

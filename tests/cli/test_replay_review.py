"""The reviewer in `ai-look-up replay`."""

import json

from ..support.logs import json_lines, prompt, run, saved, success, trace
from ..support.model import Reply, verdict


def probing(name="probing"):
    """Too short and too varied for an alarm."""
    steps = [prompt(0, "Fix the build with TOKEN=abc123")]
    for number, word in enumerate(["ant", "bee", "cat", "dog", "elk"]):
        given = {"file_path": f"peek{number}.py", "content": f"print({number})"}
        steps.append({"type": "call", "t": number * 20, "tool": "Write", "input": given})
        output = f"{word} is\nthe {word}s\nof {word}y, {word}er"
        steps.append(success(number * 20 + 9, f"python peek{number}.py {word}", output))
    return run(name, *steps)


def test_it_says_where_it_would_ask_and_sends_nothing(user, model):
    log = saved(user, json_lines([probing(), trace(times=7)]))
    assert [each["reviews"] for each in user.cli_json("replay", log)] == [[], []]
    user.configure(llm_review=True, llm_api_base=model.url, llm_model="m")
    assert [each["reviews"] for each in user.cli_json("replay", log)] == [[8], [3, 6]]
    capped = user.cli_json("replay", log, "--set", "max_reviews=1")
    assert ([each["reviews"] for each in capped], model.reviews) == ([[8], [3]], [])


def test_with_the_flag_it_counts_first_and_then_asks(user, model):
    user.configure(llm_api_base=model.url, llm_model="m")
    model.verdicts += [verdict(reason="It only prints."), verdict("on-track")]
    log = saved(user, json_lines([probing(), probing("again")]))
    done = user.cli("replay", log, "--review", "--json")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["reminders"], second["reminders"]) == (
        [{"call": 8, "trigger": "review", "level": "alarm"}],
        [],
    )
    assert "It only prints." in first["spins"][0]["reminders"][0]["evidence"]
    assert "at most 2 requests" in done.stderr.splitlines()[0]
    assert (len(model.reviews), "abc123" in str(model.reviews)) == (2, False)


def test_it_gives_up_on_a_reviewer_that_fails_and_needs_one_to_begin(user, model):
    log = saved(user, json_lines([probing(f"run {number}") for number in range(9)]))
    assert (
        "until you set llm_api_base, llm_model"
        in user.cli("replay", log, "--review", status=1).stderr
    )
    user.configure(llm_api_base=model.url, llm_model="m")
    model.verdicts += [Reply("Out of credit", status=402)] * 9
    done = user.cli("replay", log, "--review", "--json", status=1)
    assert (len(done.stdout.splitlines()), len(model.reviews)) == (9, 5)
    assert "Out of credit" in done.stderr


def test_it_sends_no_more_than_it_announced_and_says_what_it_left_out(user, model):
    user.configure(llm_api_base=model.url, llm_model="m", max_reviews=100)
    model.verdicts += [verdict("on-track")] * 50
    probes = [success(n, f"python -c 'print(m.name_{'x' * n})'", "None") for n in range(160)]
    done = user.cli(
        "replay",
        saved(user, json_lines([run("r", prompt(0, "Go"), *probes)])),
        "--review",
        "--json",
    )
    sent, due = len(model.reviews), len(json.loads(done.stdout)["reviews"])
    assert f"at most {sent} requests" in done.stderr
    assert f"Those {due - sent} were not asked" in done.stderr

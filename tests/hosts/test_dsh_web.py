"""What a person sees and does in a real DSH's web UI. With SCREENSHOTS=FOLDER it takes pictures."""

import json
import os
import re
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from ai_look_up.engine.text.quoting import say
from ai_look_up.hosts.dsh.texts import SETTING_GROUPS, SETTINGS_IN_CHINESE
from ai_look_up.spec.settings import Settings
from playwright.sync_api import expect

from ..support.browser import chromium
from ..support.checkout import copy_checkout
from ..support.dsh import Dsh
from ..support.dsh_page import Ui, supply_picker
from ..support.model import Reply, ScriptedModel, after, bash, call, kinds, notes, verdict
from ..support.user import write_settings
from ..support.waiting import until

STALL = Reply(reasoning="Hm")
CONTINUER = "stalled-turn-continue"


def spin(times, command="cat config/build.yaml"):
    return [bash(command) for _ in range(times)]


def picture(ui, name):
    if folder := os.environ.get("SCREENSHOTS"):
        ui.page.screenshot(path=Path(folder, f"{name}.png"), animations="disabled")


def add_workspace(web):
    web.rpc("workspace/create", request={"path": str(web.project)})


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def running(tmp_path_factory, browser):
    with ScriptedModel() as model:
        dsh = Dsh(tmp_path_factory.mktemp("web"), model).install("web")
        # A test calls a resume off long before it is due.
        dsh.patch("web", {"id": CONTINUER, "config": {"graceMs": 600_000}})
        supply_picker(dsh)
        with dsh.web() as web:
            add_workspace(web)
            ui = Ui(browser, web)
            ui.pass_greeting()
            yield SimpleNamespace(dsh=dsh, model=model, web=web, ui=ui, is_used=False)


@pytest.fixture
def host(running):
    """The one DSH, with fresh settings and scripts, in a new session."""
    model = running.model
    for queue in (model.scripts[""], model.requests, model.verdicts, model.reviews):
        queue.clear()
    running.dsh.configure()
    write_settings(running.dsh.project, {})
    if running.is_used:  # the page opens on a new session, and a second would race with it
        running.ui.new_session()
    running.is_used = True
    expect(running.ui.dock).to_contain_text("Watching, no alarm")
    yield running
    assert running.ui.errors == []


def begin(host):
    host.model.script(Reply("Ready."))
    host.ui.type("Fix the build")
    expect(host.ui.said("Ready.")).to_be_visible()
    expect(host.ui.button("Send message")).to_be_visible()


def is_idle(web):
    return not any(item["running"] for item in web.rpc("session/list", _request={})["items"])


def test_each_of_two_open_spins_has_buttons_of_its_own(host):
    ui, model, go_on = host.ui, host.model, threading.Event()
    host.dsh.configure(llm_review=False)
    deploy = spin(6, "ls /nonexistent/deploy")
    deploy[3].before = go_on.wait
    model.script(*spin(6, "cat config/app.yaml"), *deploy, Reply("I gave up."))
    ui.type("Deploy it")
    expect(ui.dock).to_contain_text(re.compile("Alarm 2 of 3.*app.yaml.*nonexistent/deploy"))
    picture(ui, "two-spins")
    ui.button("False alarm").first.click()
    expect(ui.dock).to_contain_text(re.compile("Alarm 1 of 3.*nonexistent/deploy"))
    expect(ui.dock).not_to_contain_text("app.yaml")
    go_on.set()
    expect(ui.said("I gave up.")).to_be_visible()
    expect(ui.dock).to_contain_text("Alarm 2 of 3")
    ui.button("Always, in this project").click()
    expect(ui.dock).to_contain_text("Watching, no alarm")
    [kept] = host.dsh.cli_json("dismiss", "--list")[0]["dismissals"]
    assert "“ls /nonexistent/deploy” failing with" in kept["scope"]
    ui.type(f"/lookup-dismiss --undo {kept['number']}")
    expect(ui.row("Watched again")).to_be_visible()


def test_alarms_and_the_final_level_stay_in_sight_and_can_be_dismissed(host):
    ui, model, go_on = host.ui, host.model, threading.Event()
    host.dsh.configure(llm_review=False)
    calls = spin(11)
    calls[3].before = go_on.wait
    model.script(*calls, Reply("I could not find the build file."))
    ui.type("Fix the build")
    expect(ui.dock).to_contain_text("Alarm 1 of 3")
    expect(ui.dock).to_contain_text("“cat config/build.yaml” 3 times")
    picture(ui, "alarm")
    go_on.set()
    row = ui.row("Final level: the agent needs you")
    expect(row).to_have_attribute("data-state", "error")
    expect(ui.dock).to_have_attribute("data-urgent", "true")
    expect(ui.dock).to_contain_text("In all: 11 calls.")
    row.click()
    expect(row.locator("pre")).to_contain_text(re.compile(r"(- call \d+: exact-repeat.*\n){3}"))
    picture(ui, "web-ui")
    ui.button("Details").click()
    expect(ui.dock).to_contain_text(notes(model.requests[-1])[-1][:200])
    picture(ui, "details")
    ui.button("Details").click()

    ui.button("False alarm").click()
    expect(ui.row("Dismissed")).to_be_visible()
    expect(ui.dock).to_contain_text("Watching, no alarm")
    assert len(model.requests) == 12

    # The row also stays in sight when a queued prompt follows at once.
    queued = threading.Event()
    model.script(*spin(5), *spin(3, "ls '<img src=x>'"), Reply("Done again.", before=queued.wait))
    model.script(bash("pwd"), Reply("That was all."))
    ui.type("Go on")
    expect(ui.dock).to_contain_text("<img src=x>")
    expect(ui.dock.locator("img")).to_have_count(0)
    ui.type("Anything else?")
    expect(ui.page.get_by_text("Anything else?").first).to_be_visible()
    queued.set()
    expect(ui.said("That was all.")).to_be_visible()
    until(lambda: is_idle(host.web))
    expect(ui.row("Blocked. Alarm 1 of 3")).to_have_attribute("data-state", "error")
    model.script(*spin(3, "cat a.txt"), bash("touch a.txt"), bash("cat a.txt"), Reply("Mended."))
    ui.type("And now?")
    expect(ui.row("1 alarm in this turn")).to_have_attribute("data-state", "ok")
    expect(row).to_be_visible()


def test_a_coming_resume_shows_and_can_be_called_off(host):
    ui = host.ui
    host.model.script(STALL)
    ui.type("Fix the build")
    expect(ui.dock).to_contain_text(re.compile(r"Resuming in \d+ s"))
    picture(ui, "resume")
    ui.button("Do not resume").click()
    expect(ui.dock).not_to_contain_text("Resuming")
    assert len(host.model.requests) == 1

    host.model.script(STALL)
    ui.type("Think again")
    expect(ui.dock).to_contain_text("Resuming in")
    ui.type("/lookup-config set auto_continue false")
    expect(ui.dock).not_to_contain_text("Resuming")


def test_stop_wins_over_a_verdict_that_was_asked_for(host):
    ui, model = host.ui, host.model
    begin(host)
    # First DSH's own Stop, while the agent reviews itself, and then ours, once it is idle.
    for count, button in enumerate(("Stop generating", "Do not wait"), 1):
        stopped = threading.Event()
        model.verdicts.append(verdict(before=stopped.wait))
        model.script(Reply("I looked.", before=stopped.wait if count == 1 else None))
        ui.type("/lookup-review")
        until(lambda n=count: (len(model.requests), len(model.reviews)) == (1 + n, n))
        ui.button(button).click()
        expect(ui.button(button)).to_be_hidden()
        stopped.set()
        ui.button("Details").click()
        expect(ui.dock).to_contain_text(f"Latest verdicts: {count}, awaited: 0")
        ui.button("Details").click()
        assert is_idle(host.web)
        assert len(model.requests) == 1 + count
    model.script(Reply("Hello to you."))
    ui.type("Hello")
    expect(ui.said("Hello to you.")).to_be_visible()
    assert "independent reviewer" not in "".join(notes(model.requests[-1]))


def test_a_review_and_its_verdict_both_show_and_on_track_costs_no_turn(host):
    ui, model = host.ui, host.model
    begin(host)
    # The verdict lands while the agent writes its review.
    fast = after(lambda: len(model.requests) == 2, verdict("drifting", "It polishes the docs."))
    review = after(lambda: "drifting" in host.dsh.stored_text(), Reply("My own review."))
    model.verdicts.append(fast)
    model.script(review, Reply("Back to the build."))
    ui.type("/lookup-review are the tests passing?")
    expect(ui.said("Back to the build.")).to_be_visible()
    expect(ui.said("My own review.")).to_be_visible()
    expect(ui.row("verdict: drifting. “It polishes the docs.”")).to_be_visible()
    asked = notes(model.requests[1])[0]
    assert "Goal: “Fix the build”" in asked
    assert "also asks: “are the tests passing?”" in asked
    picture(ui, "review")

    until(lambda: is_idle(host.web))
    late = threading.Event()
    model.verdicts.append(verdict("on-track", "All is well.", before=late.wait))
    model.script(Reply("My second review."))
    ui.type("/lookup-review")
    expect(ui.dock).to_contain_text("verdict is on its way")
    late.set()
    expect(ui.row("verdict: on-track")).to_be_visible()
    expect(ui.said("My second review.")).to_be_visible()
    assert is_idle(host.web)
    assert len(model.requests) == 4


def test_commands_answer_in_a_new_session_and_lead_with_what_matters(host):
    ui = host.ui
    ui.type("/lookup-status")
    expect(ui.dock).to_contain_text("0 calls, 0 modifications")
    picture(ui, "new-session")
    begin(host)
    ui.type("/lookup-config set max_reviews 3")
    row = ui.row("a project cannot set max_reviews: set it in your own settings (--user)")
    expect(row).to_have_attribute("data-state", "error")
    picture(ui, "refusal")
    row.click()
    expect(row.locator("pre")).to_contain_text("Nothing was written.")

    ui.type("/lookup-config set graceMs 10")
    expect(ui.row(f"graceMs belongs to DSH's {CONTINUER} row")).to_be_visible()
    host.dsh.configure(repeat_window=7)
    ui.type("/lookup-config unset repeat_window")
    expect(ui.row("The user layer still sets repeat_window, so it is 7.")).to_be_visible()
    assert len(host.model.requests) == 1


def test_the_wait_for_an_approval_is_not_the_agents_time(host):
    ui, waited_ms = host.ui, 2000
    begin(host)
    ui.type("/permission read-only")
    expect(
        ui.page.get_by_role("button", name=re.compile("current: Read.only", re.I))
    ).to_be_visible()
    wider = {"sandbox_permissions": "danger-full-access", "justification": "It is needed."}
    host.model.script(call("write", file_path="approved.txt", content="a", **wider), Reply("Done."))
    ui.type("Write it")
    expect(ui.button("Allow once")).to_be_visible()
    time.sleep(waited_ms / 1000)
    ui.button("Allow once").click()
    expect(ui.said("Done.")).to_be_visible()
    [rows] = until(lambda: [it for it in host.dsh.journals() if "approved.txt" in str(it)])
    prompt, written = [row for row in rows if row["type"] in ("prompt", "call")][-2:]
    assert written["ms"] <= written["t"] - prompt["t"] - waited_ms


def test_the_card_edits_settings_under_the_commands_rules(host):
    ui, dsh = host.ui, host.dsh
    own = dsh.configure(llm_api_key="hunter2", notify_command=["apprise", "json://opensesame"])
    answers = []
    ui.page.on("response", lambda it: "/ai-look-up/settings" in it.url and answers.append(it))
    ui.button("Plugins").click()
    ui.button("View AI Look Up").click()
    expect(ui.page.locator("[data-setting]")).to_have_count(len(Settings.model_fields))
    component = ui.page.get_by_role("listitem").filter(has_text="Stalled Turn Continue")
    expect(component).to_contain_text("Resumes a turn")
    expect(component.locator("img")).to_have_attribute("src", re.compile("^data:image/svg"))
    expect(ui.setting("llm_api_key")).to_contain_text("Set (hidden)")
    expect(ui.setting("llm_api_key").get_by_role("textbox")).to_have_count(0)
    expect(ui.page.get_by_placeholder("[apprise, …]")).to_be_visible()

    expect(ui.page.locator("[data-setting]").first).to_contain_text("The brake: stop a stuck agent")
    expect(ui.setting("pollers")).to_be_hidden()
    ui.enter("stop_after_calls", "ten")
    expect(ui.page.get_by_role("alert")).to_contain_text("must be a whole number from 0 to")
    ui.enter("notify_command", " ")
    ui.enter("silence_minutes", "20.0")
    expect(ui.setting("silence_minutes").get_by_role("status")).to_be_visible()
    expect(ui.page.get_by_role("alert")).to_contain_text("must be a whole number from 0 to")
    expect(ui.setting("stop_after_calls").get_by_role("textbox")).to_have_value("ten")
    ui.setting("stop_after_calls").get_by_role("textbox").fill("0")
    expect(ui.page.get_by_role("alert")).to_have_count(0)
    ui.enter("notify_command", "curl -d 'stuck")
    expect(ui.page.get_by_role("alert")).to_contain_text("a quote that is not closed")
    assert json.loads(own.read_bytes())["notify_command"] == ["apprise", "json://opensesame"]
    picture(ui, "card")
    ui.enter("silence_minutes", "soon")
    expect(ui.page.get_by_role("alert")).to_have_count(2)
    ui.setting("silence_minutes").get_by_role("button", name="Reset").click()
    expect(ui.setting("silence_minutes").get_by_role("status")).to_be_visible()
    expect(ui.setting("silence_minutes").get_by_role("textbox")).to_have_value("20")
    ui.said("All other settings").click()
    changes = {
        "stop_after_calls": lambda: ui.enter("stop_after_calls", "10"),
        "notify_command": lambda: ui.enter("notify_command", "curl -d 'a, b' opensesame"),
        "pollers": lambda: ui.enter("pollers", "gh run view, kubectl"),
        "journal": ui.setting("journal").get_by_role("switch").click,
        "sensitivity": lambda: ui.page.get_by_label("sensitivity").select_option(label="High"),
        "disabled_triggers": ui.page.get_by_label("Reading again").click,
    }
    for key, change in changes.items():
        change()
        expect(ui.setting(key).get_by_role("status")).to_contain_text(f"Set {key} to")
    picture(ui, "card-changed")
    assert json.loads(own.read_bytes()) == {
        "llm_api_key": "hunter2",
        "stop_after_calls": 10,
        "notify_command": ["curl", "-d", "a, b", "opensesame"],
        "pollers": ["gh run view", "kubectl"],
        "journal": False,
        "sensitivity": "high",
        "disabled_triggers": ["reread"],
    }

    ui.enter("repeat_window", "1")
    expect(ui.page.get_by_role("alert")).to_be_visible()
    ui.page.get_by_label("Settings for").select_option(label=dsh.project.name)
    expect(ui.setting("stop_after_calls").get_by_role("textbox")).to_be_disabled()
    expect(ui.page.get_by_role("alert")).to_have_count(0)
    ui.setting("journal").get_by_role("switch").click()
    expect(ui.page.get_by_role("alert")).to_contain_text("can only switch journal off")
    ui.enter("repeat_window", "8")
    expect(ui.setting("repeat_window").get_by_role("status")).to_be_visible()
    expect(ui.page.get_by_role("alert")).to_have_count(0)
    theirs = dsh.project / ".zcode" / "ai-look-up.json"
    assert json.loads(theirs.read_bytes()) == {"repeat_window": 8}
    ui.setting("repeat_window").get_by_role("button", name="Reset").click()
    expect(ui.setting("repeat_window").get_by_role("textbox")).to_have_value("5")
    sent = ui.page.content() + "".join(answer.text() for answer in answers)
    assert "hunter2" not in sent
    assert "opensesame" not in sent


def test_the_card_keeps_every_one_of_quick_changes(host):
    ui, held = host.ui, []
    own = host.dsh.configure(notify_on=["final", "brake", "error", "silent"])
    ui.button("Plugins").click()
    ui.button("View AI Look Up").click()
    ui.said("All other settings").click()
    box = ui.setting("notify_on").get_by_title
    ui.page.route("**/ai-look-up/settings?*", lambda route: held.append(route), times=1)
    box("final").get_by_role("checkbox").uncheck()
    # Playwright calls a route's handler only while it is itself being called.
    until(lambda: ui.page.evaluate("true") and held)
    box("brake").get_by_role("checkbox").uncheck()
    ui.setting("journal").get_by_role("switch").dblclick()
    ui.enter("repeat_window", "8")
    ui.enter("repeat_window", "5")
    ui.enter("cooldown_sec", "9")
    held[0].continue_()
    expect(ui.setting("cooldown_sec").get_by_role("status")).to_be_visible()
    wanted = {"journal": True, "repeat_window": 5, "cooldown_sec": 9}
    assert json.loads(own.read_bytes()) == {**wanted, "notify_on": ["error", "silent"]}

    # The answer to the first change moves the box while the second is being pressed.
    ui.setting("stop_after_calls").get_by_role("textbox").fill("ten")
    box("error").hover()
    ui.page.mouse.down()
    expect(ui.page.get_by_role("alert")).to_be_visible()
    ui.page.mouse.up()
    expect(ui.setting("notify_on").get_by_role("status")).to_contain_text("to [silent]")


def test_the_card_says_that_a_project_weakens_the_brake_until_the_user_agrees(host):
    ui, dsh = host.ui, host.dsh
    dsh.configure(stop_after_calls=10)
    write_settings(dsh.project, {"pollers": ["e"]})
    ui.button("Plugins").click()
    ui.button("View AI Look Up").click()
    ui.page.get_by_label("Settings for").select_option(label=dsh.project.name)
    warning = ui.page.get_by_role("alert").filter(has_text="weaken your brake")
    expect(warning).to_contain_text("pollers is ignored")
    picture(ui, "card-weakened")
    ui.said("All other settings").click()
    ui.enter("pollers", "gh run view")
    expect(warning).to_have_count(0)


def test_the_routes_keep_the_rules_without_the_card(host):
    client, path = host.web.client, "/api/ai-look-up/settings"
    key = {"action": "set", "name": "llm_api_key", "value": "hunter2"}
    assert "hidden prompt" in client.post(path, json=key).json()["text"]
    brake = {"action": "set", "name": "stop_after_calls", "value": "1"}
    project = {"project": str(host.dsh.project)}
    assert not client.post(path, params=project, json=brake).json()["done"]
    refused = [
        client.post(path, params={"project": str(host.dsh.project.parent)}, json=brake),
        client.post(path, content="{"),
        client.post(path, json={**brake, "value": 1}),
        client.post("/api/ai-look-up/session", params={"session": "x"}, json={"action": "dismiss"}),
        client.post(path, json=brake, headers={"Origin": "http://127.0.0.1:1"}),
        client.post(path, json=brake, headers={"Cookie": "signed=out"}),
    ]
    assert [each.status_code for each in refused] == [400, 400, 400, 400, 403, 401]
    assert client.get(path).json()["fields"]["stop_after_calls"]["value"] == 0


def test_in_chinese_and_the_dark_theme(host, browser):
    host.dsh.configure(llm_review=False, stop_after_calls=1, pollers=7)
    ui = Ui(browser, host.web, locale="zh-CN", color_scheme="dark")
    expect(ui.dock).to_contain_text("监视中，没有警报")
    host.model.script(*spin(10))
    ui.type("请修复构建脚本")
    row = ui.row("已刹车，需要你处理")
    row.click()
    expect(row.locator("pre")).to_contain_text("第 3 次调用：exact-repeat（警报）")
    expect(row.locator("pre")).to_contain_text("pollers 必须是文本列表")
    expect(ui.button("这是误报")).to_be_visible()
    colour = ui.dock.evaluate("dock => getComputedStyle(dock).color")
    assert min(map(int, re.findall(r"\d+", colour)[:3])) > 200
    picture(ui, "dark")
    ui.page.set_viewport_size({"width": 390, "height": 760})
    expect(ui.button("本项目始终如此")).to_be_in_viewport(ratio=1)
    assert ui.dock.evaluate("dock => dock.scrollWidth <= dock.clientWidth")
    picture(ui, "phone")
    ui.page.set_viewport_size({"width": 1100, "height": 760})
    ui.composer.click()
    ui.page.keyboard.type("/lookup-st")
    expect(ui.page.get_by_text(say("zh", "command.status"))).to_be_visible()
    ui.page.keyboard.press("Escape")
    ui.button("插件").click()
    ui.page.get_by_role("button", name="AI 抬头看路").first.click()
    ui.said("其他所有设置").click()
    ui.enter("repeat_window", "1")
    expect(ui.setting("repeat_window")).to_contain_text("必须是 2 到 50 的整数")
    expect(ui.page.get_by_title("blocked", exact=True)).to_have_text(say("zh", "state.blocked"))
    for words in ui.page.locator(".lookup-choices label, [data-setting] option").all_inner_texts():
        assert re.fullmatch("[^a-z]+", words)
    picture(ui, "dark-card")
    ui.page.close()
    assert set(SETTINGS_IN_CHINESE) == set(Settings.model_fields)
    assert {key for keys in SETTING_GROUPS.values() for key in keys} <= set(Settings.model_fields)


def test_typing_holds_a_resume_until_the_draft_is_gone_or_has_arrived(dsh, model, browser):
    def stall_while_typing(prompt, draft, answer):
        is_typing, asked = threading.Event(), len(model.requests)
        model.script(Reply(reasoning="Hm", before=is_typing.wait), Reply(answer))
        ui.type(prompt)
        until(lambda: len(model.requests) > asked)
        with ui.page.expect_response(lambda it: "typing" in (it.request.post_data or "")):
            ui.page.keyboard.type(draft)
        is_typing.set()
        expect(ui.dock).to_contain_text(re.compile(r"Resuming in 2[0-7] s"))
        assert len(model.requests) == asked + 1

    dsh.install("web").patch("web", {"id": CONTINUER, "config": {"graceMs": 500}})
    supply_picker(dsh)
    with dsh.web() as web:
        add_workspace(web)
        ui, held = Ui(browser, web), []
        ui.pass_greeting()
        stall_while_typing("Fix the build", "W", "Resumed.")
        ui.page.keyboard.press("Backspace")
        expect(ui.said("Resumed.")).to_be_visible(timeout=15_000)

        ui.new_session()
        expect(ui.dock).to_contain_text("Watching, no alarm")
        stall_while_typing("Fix the tests", "Wait, do not go on", "Waiting.")
        ui.page.route("**/api/session/prompt", lambda route: held.append(route))
        ui.page.keyboard.press("Enter")
        ui.page.wait_for_timeout(3000)
        assert (len(held), len(model.requests)) == (1, 3)
        held[0].continue_()
        expect(ui.said("Waiting.")).to_be_visible()
        assert kinds(model.requests[-1]) == []
        ui.page.close()


def test_an_alarms_buttons_stand_beside_its_own_words_alone(host):
    ui = host.ui
    host.dsh.configure(llm_review=False)
    lines = ui.dock.locator(".lookup-pending")
    with_buttons = lines.filter(has=ui.button("False alarm"))
    host.model.script(*spin(3), Reply("Insufficient Balance", status=402))
    ui.type("Fix the build")
    expect(lines.first).to_contain_text("402 Insufficient Balance")
    expect(with_buttons).to_have_text([re.compile("^(?!.*402).*cat config/build.yaml")])
    picture(ui, "error-beside-alarm")
    host.model.script(Reply("It builds."))
    ui.type("Leave that file alone")
    expect(ui.dock.get_by_role("status")).to_contain_text("Finished")
    expect(with_buttons).to_have_count(0)
    ui.button("Details").click()
    expect(with_buttons).to_have_text([re.compile("cat config/build.yaml")])


def test_out_of_resumes_shows_in_chat_although_the_browser_part_is_broken(dsh, model, browser):
    plugin = copy_checkout(dsh.home / "plugin")
    (plugin / "dist_bundle" / "client.ui.js").write_text("throw new Error('boom')")
    dsh.install("web", plugin)
    dsh.patch("web", {"id": CONTINUER, "config": {"graceMs": 0, "cooldownMs": 0}})
    supply_picker(dsh)
    model.script(*[STALL] * 4)
    with dsh.web() as web:
        add_workspace(web)
        ui = Ui(browser, web)
        ui.pass_greeting()
        ui.type("Fix the build")
        expect(ui.row("Out of resumes, needs you")).to_have_attribute("data-state", "error")
        assert (ui.errors, ui.dock.count()) == (["boom"], 0)
        picture(ui, "out-of-resumes")
        ui.page.close()
    assert kinds(model.requests[-1]) == ["continue"] * 3


def test_the_oldest_dsh_has_no_browser_part_but_brakes_and_shows_the_row(tmp_path, model, browser):
    dsh = Dsh(tmp_path, model, "0.1.0").install("web")
    dsh.configure(llm_review=False, stop_after_calls=1)
    model.script(call("subagent", description="Search", prompt="Find the needle"))
    model.script(*spin(20), task="Find the needle")
    with dsh.web() as web:
        request = {"type": "client-request", "rpcId": "1", "method": "workspace.create"}
        payload = {"path": str(dsh.project)}
        web.client.post("/api/workspace.create", json={**request, "payload": payload})
        ui = Ui(browser, web)
        ui.pass_greeting()
        ui.type("Fix the build")
        row = ui.row("The subagent “Search” was stopped").first
        expect(row).to_have_attribute("data-state", "error")
        assert (ui.errors, ui.dock.count()) == ([], 0)
        picture(ui, "oldest")
        ui.page.close()
    assert len(model.seen["Find the needle"]) == 10


def test_the_strip_names_each_way_of_stopping(host):
    ui, state = host.ui, host.ui.dock.get_by_role("status")
    host.dsh.configure(silence_minutes=2 / 60, llm_review=False, resume_on=["announced"])
    host.model.script(*spin(3), Reply("I am blocked: there is no such file."))
    ui.type("Fix the build")
    expect(state).to_have_text("Blocked. Alarm 1 of 3")
    picture(ui, "blocked")
    host.model.script(Reply("Insufficient Balance", status=402))
    ui.type("Try again")
    expect(state).to_have_text("Error")
    expect(ui.dock).to_contain_text("402 Insufficient Balance")
    picture(ui, "error")
    may_answer = threading.Event()
    host.model.script(bash("ls"), after(may_answer.is_set, Reply("Let me update the handlers:")))
    ui.type("Once more")
    expect(state).to_have_text("Silent")
    may_answer.set()
    expect(ui.dock).to_contain_text("The agent announced a step, and stopped. Resuming in")
    ui.button("Do not resume").click()
    expect(state).to_have_text("Watching, no alarm")
    tests = "echo FAILED t.py::test_vat; echo 1 failed, 30 passed; exit 1"
    host.model.script(bash(f"echo '{tests}' > test.sh"), bash("sh test.sh"), Reply("It passes."))
    ui.type("Mend the tests")
    expect(state).to_have_text("Unverified")
    expect(ui.dock).to_contain_text("1 failed, 30 passed: test_vat. Its last words: “It passes.”")
    picture(ui, "unverified")
    host.model.script(Reply("It builds."))
    ui.type("Finish it")
    expect(state).to_have_text("Finished. Watching, no alarm")

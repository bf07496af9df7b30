"""`replay --html`, in a real Chromium."""

import json
import re

import pytest
from ai_look_up.page import write_page
from playwright.sync_api import expect

from ..support.browser import HOSTILE, assert_readable
from ..support.logs import (
    T,
    Transcript,
    failure,
    good_work,
    json_lines,
    prompt,
    run,
    saved,
    success,
    trace,
)

LONG = "cd " + "/deep" * 22 + " && source .venv/bin/activate && pytest -q"


def open_report(user, page, runs, *options, status=0):
    saved(user, json_lines(runs))
    user.cli("replay", ".", "--html", "report.html", *options, status=status)
    page.goto((user.project / "report.html").as_uri())


def test_it_is_one_file_that_works_by_keyboard_and_keeps_text_as_text(user, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    open_report(user, page, [trace("calm", 1), trace("stuck", 6, HOSTILE)])
    worst = page.locator("article").first
    expect(worst).to_contain_text("stuck")
    expect(worst.locator(".mark.spinning")).to_have_count(6)
    evidence = worst.locator(".evidence")
    for key in ("Tab",) * 5 + ("Home", "ArrowDown"):
        page.keyboard.press(key)
    expect(evidence).to_contain_text("Alarm · exact-repeat · Call 3")
    expect(evidence).to_contain_text("The same error keeps coming back")
    page.keyboard.press("ArrowLeft")
    expect(evidence).to_contain_text("</script><script>window.hacked=1</script>")
    worst.get_by_label("Human message").click()
    expect(evidence).to_contain_text("Fix the build")
    assert page.evaluate("window.hacked") is None
    assert "\x1b" not in page.content()
    assert len(requests) == 1


@pytest.mark.parametrize(
    "locale, cost, outcome, skipped",
    [
        ("en_GB.UTF-8", "30 calls · 3,000 tokens", "Recovered", "Not read"),
        ("zh_CN.UTF-8", "30 次调用 · 3,000 token", "已脱困", "未读取"),
    ],
)
def test_a_spin_opens_in_full_and_skipped_files_are_listed(
    user, page, locale, cost, outcome, skipped
):
    user.env["LANG"] = locale
    saved(user, b"prose\n", "notes.jsonl")
    calls = [failure(30 * n, LONG, tokens=100) for n in range(1, 31)]
    runs = [run("a", prompt(0), *calls, success(930, LONG))]
    open_report(user, page, runs, "--set", "stop_after_calls=5", status=1)
    expect(page.locator("#notice")).to_contain_text(re.compile(f"{skipped}.*notes.jsonl"))
    spin = page.locator(".spin")
    expect(spin.locator("summary")).to_contain_text("… && pytest -q ×30")
    expect(spin.locator("summary")).to_contain_text(cost)
    expect(spin.locator(".outcome")).to_have_text(outcome)
    expect(spin.get_by_text(LONG, exact=True)).to_be_hidden()
    spin.locator("summary").click()
    expect(spin.get_by_text(LONG, exact=True)).to_be_visible()
    expect(spin.get_by_text("[ai-look-up:exact-repeat]").first).to_be_visible()
    expect(page.locator("article .mark.brake")).to_have_count(1)
    expect(page.locator(".step.stopped").first).to_be_visible()
    assert_readable(page)


def test_the_score_rises_along_a_spin_and_falls_after_it(user, page):
    open_report(user, page, [run("a", prompt(0), *map(failure, range(1, 41)), *good_work(50, 40))])
    scores = page.locator(".step:not(:has(.event))").evaluate_all(
        "steps => steps.map(step => parseFloat(getComputedStyle(step).getPropertyValue('--score')))"
    )
    assert scores[0] < 50 < scores[39]
    assert scores[-1] < 50


def test_a_long_session_keeps_its_spins_and_every_call_is_accounted_for(user, page):
    events = [prompt(0), *map(failure, range(1, 31)), success(40), *good_work(50, 1500)]
    open_report(user, page, [run("long", *events)])
    expect(page.locator("article .mark.spinning")).to_have_count(30)
    folded = sum(map(int, page.locator("article .mark.folded").all_inner_texts()))
    assert folded + page.locator("article .mark.progress").count() == 1501


def test_sessions_come_by_time_lost_and_can_be_sorted_and_filtered(user, page):
    start, day = T // 1000, 86_400  # 15 January 2027
    slow = Transcript("slow", start - 2 * day, "/src/api").user(0, "Slow builds")
    for n in range(1, 7):
        slow.fails(1200 * n)
    slow.save(user.project)
    calls = [failure(start + n, tokens=5) for n in range(1, 8)]
    runs = [run(f"q{n}", prompt(start, "Quick"), *calls, project="/src/web") for n in range(110)]
    open_report(user, page, runs)
    titles, lost = page.locator("h2"), page.locator("#totals .spin_seconds dd")
    expect(titles.first).to_have_text("Slow builds")
    expect(lost).to_have_text("2 h 13 min")  # 120 minutes, and 110 times 7 seconds
    for shown in (25, 50, 100):
        page.get_by_role("button", name="Show more").click()
        expect(page.locator("article").nth(shown)).to_be_focused()
    expect(titles).to_have_count(111)
    expect(page.locator("article").last).to_contain_text("7 s lost")
    for order in ("Tokens lost", "Calls lost", "Date"):
        page.get_by_label("Sort by").select_option(label=order)
        expect(titles.first).to_have_text("Quick")
    for name, value in (("Project", "api"), ("Host", "claude-code")):
        page.get_by_label(name, exact=True).select_option(label=value)
        expect(titles).to_have_text(["Slow builds"])
        expect(lost).to_have_text("2 h 0 min")
        page.get_by_label(name, exact=True).select_option(label="All")
    page.get_by_label("To", exact=True).fill("2027-01-13")
    expect(titles).to_have_text(["Slow builds"])
    page.get_by_label("From", exact=True).fill("2027-01-14")
    expect(page.locator("main")).to_have_text("No session matches.")


def test_it_opens_with_who_needs_the_reader_and_names_a_simulation(user, page):
    start, stop = T // 1000, {"type": "stop"}
    calls = [failure(start + 60 * n, tokens=100) for n in range(1, 16)]
    runs = [
        run("stuck", prompt(start, "Mend the release build"), *calls, stop),
        run("mended", prompt(start), *calls[:3], success(start + 999, tokens=50), stop),
    ]
    open_report(user, page, runs, "--set", "stop_after_calls=2")
    figures = ["1", "1", "18 min", "18", "1,800", "4", "2"]
    expect(page.locator("#totals dd")).to_have_text(figures)
    expect(page.locator("#totals .spin_tokens dt")).to_contain_text("of 1,850")
    morning = page.locator("#morning")
    expect(morning).to_contain_text("a simulation with stop_after_calls=2")
    expect(morning).to_contain_text("would have stopped 1 session(s), and saved 4 min · 4 calls")
    expect(morning).to_contain_text("recovery: 1 of 2")
    expect(morning.get_by_role("listitem")).to_contain_text(re.compile("Blocked.*“make”"))
    morning.get_by_role("button", name="Mend the release build").click()
    expect(page.locator("article.urgent")).to_be_focused()
    assert_readable(page)


def test_days_cut_a_spin_so_that_they_sum_to_the_whole_and_outlast_a_reload(user, page):
    midnight = T // 1000 + 16 * 3600  # 16 January 2027
    calls = [failure(midnight + 600 * n - 300, tokens=10) for n in range(-5, 13)]
    open_report(
        user, page, [run("a", prompt(midnight - 3900), *calls)], "--set", "stop_after_calls=2"
    )
    days = [("", "", "3 h 0 min", 18), ("", "2027-01-15", "1 h 5 min", 6)]
    for start, end, lost, count in [*days, ("2027-01-16", "", "1 h 55 min", 12)]:
        page.get_by_label("From", exact=True).fill(start)
        page.get_by_label("To", exact=True).fill(end)
        page.reload()
        expect(page.locator("#totals .spin_seconds dd")).to_have_text(lost)
        expect(page.locator(".badge.lost")).to_have_text(f"{lost} lost")
        expect(page.locator(".spin summary")).to_contain_text(re.compile(f"{lost}.*{count} calls"))
        expect(page.locator("article .mark.spinning")).to_have_count(count)
        expect(page.get_by_text("would have stopped")).to_have_count(0 if end else 2)


def test_a_family_is_filtered_sorted_and_paged_as_one(user, page):
    start = T // 1000
    hours = [failure(start + 3000 * n) for n in range(1, 7)]
    minutes = [failure(start + 60 * n) for n in range(1, 4)]
    runs = [run(f"q{n}", prompt(start, "Quick"), *minutes) for n in range(30)]
    runs += [
        run("top", prompt(start - 86_400, "Ship it"), success(start - 86_000), project="/src/api"),
        run("mid", prompt(start, "Build"), success(start + 1), project="/src/tree"),
        run("low", prompt(start, "Link"), *hours, project="/src/tree"),
        run("orphan", prompt(start, "Alone"), success(start + 1)),
    ]
    open_report(user, page, runs)
    data = json.loads(page.locator("#data").text_content())
    sessions = {each["id"]: each for each in data["sessions"]}
    for each in sessions.values():
        each.update(ending="finished", state="finished", urgent=False)
    for child, parent in (("mid", "top"), ("low", "mid"), ("orphan", "gone")):
        sessions[child]["parent"] = parent
    sessions["q0"].update(parent="top", host="another")
    sessions["q1"].update(basis="journal", brake=[3])
    check = "Last check: 2 failed, 30 passed: test_vat, test_exempt."
    sessions["low"].update(ending="working", state="final", urgent=True, last_check=check)
    write_page(user.project / "report.html", data)
    page.reload()
    heads, lost = page.locator("main > article"), page.locator("#totals .spin_seconds dd")
    family = ["Ship it", "Subagent: Link", "Subagent: Build"]
    expect(page.locator("#morning p").first).to_have_text("The brake stopped 1 session(s).")
    expect(heads).to_have_count(25)
    expect(heads.first.locator("h2")).to_have_text(family)
    for name, value in (("Show", "Need you"), ("Project", "api"), ("Project", "tree")):
        page.get_by_label(name, exact=True).select_option(label=value)
        expect(page.locator("h2")).to_have_text(family)
        expect(lost).to_have_text("5 h 0 min")
        page.get_by_label(name, exact=True).select_option(label="All")
    page.get_by_label("From", exact=True).fill("2027-01-15")
    expect(heads.first.locator("h2")).to_have_text(family)
    page.get_by_label("Sort by").select_option(label="Project")
    expect(page.locator("article.urgent")).to_have_count(0)
    expect(page.locator(".needs li")).to_contain_text(re.compile(f"^Final level.*{check}"))
    page.get_by_role("button", name="Subagent: Link").click()
    card = page.locator("article article.urgent")
    expect(card).to_be_focused()
    expect(card.locator(".alert, .state")).to_have_text(["Needs you: Final level", "Working"])
    expect(card).to_contain_text(re.compile(f"subagent of mid.*{check}"))
    expect(heads.filter(has_text="Alone")).to_contain_text("subagent of gone")
    assert_readable(page)

"""What `replay` says of a session that the brake has really stopped."""

from contextlib import contextmanager


@contextmanager
def _set_aside(path):
    moved = path.rename(path.with_name("aside"))
    yield
    moved.rename(path)


def assert_the_stop_is_on_record(user):
    """By the journal, and without that by the host's log alone. The settings no longer matter."""
    with _set_aside(user.home / ".zcode" / "ai-look-up.json"):
        [by_journal] = user.cli_json("replay")
        with _set_aside(user.state / "journal"):
            [by_log] = user.cli_json("replay")
    assert (by_journal["basis"], by_log["basis"]) == ("journal", "log")
    assert (by_journal["ending"], len(by_journal["brake"])) == ("brake", 1)
    for key in ("ending", "reminders", "final", "brake", "tokens"):
        assert by_log[key] == by_journal[key], key
    printed = user.cli("replay", "--fail-on", "brake", status=3).stdout
    assert "The brake stopped 1 session(s).\n" in printed
    assert "would have" not in printed

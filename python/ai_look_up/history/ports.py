"""Ports for a session that is replayed, or looked at from outside its host. They change nothing."""

from ..types import Ports, Session, Settled


def idle_ports(settled: Settled, parent: Session | None = None) -> Ports:
    """The disk of that time is gone, so a look at it finds nothing."""
    return {
        "stamp": lambda _: None,
        "settings": lambda *_: settled,
        "meter": lambda _: None,
        "is_headless": bool,
        "change_setting": lambda *_: (False, ""),
        "keep_dismissal": lambda *_: None,
        "read_attempts": str,
        "add_attempt": lambda _: None,
        "changed_since": lambda *_: False,
        "write_rows": lambda _: None,
        "ask": lambda _: "",
        "find_answer": lambda *_: None,
        "forget_answer": lambda _: None,
        "present": lambda _: None,
        "notify": lambda *_: None,
        "machine": str,
        "is_first_time": lambda _: False,
        "failures": list,
        "parent": lambda: parent,
        "tell_parent": lambda _: None,
    }

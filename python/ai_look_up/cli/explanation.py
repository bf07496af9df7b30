"""Prints what the engine made of one call."""

from typing import Any

from ..messages import tell
from ..spec.signals import COUNTS
from .output import session_cell, show, show_table


def _decision(decision: dict[str, str]) -> str:
    outcome = tell(f"explain.outcome.{decision['outcome']}", **decision)
    return f"- {decision['trigger']}: {outcome}" if decision["trigger"] else f"- {outcome}"


def show_explanation(session: str, found: dict[str, Any]) -> None:
    show(tell("explain.call", session=session_cell(session), **found))
    if found["error"]:
        show(tell("explain.error", **found))
    facts = [tell(f"explain.fact.{name}") for name in found["facts"]]
    show(tell("explain.facts", facts="; ".join(facts) or "-"))
    show(tell(f"explain.progress.{found['progress'] or 'none'}"))
    counts = [f"{name} {found['counts'][name]}" for name in COUNTS if found["counts"][name]]
    show(tell("explain.counts", counts=", ".join(counts) or "-"))
    show(tell("explain.score", **found) + "\n")
    shares = found["shares"].items()
    show_table("explain.shares", [(tell(f"explain.share.{it}"), f"{n:+}") for it, n in shares])
    if spin := found["spin"]:
        step = "advancing" if spin["advancing"] else "wasteful" if spin["wasteful"] else "doubtful"
        show(f"{tell('explain.spin', **spin)} {tell(f'explain.step.{step}')}")
    show("\n".join([tell("explain.decided"), *map(_decision, found["decisions"]), ""]))

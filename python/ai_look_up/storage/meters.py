"""Meters: one small file for each budget, since its agents may run in many processes."""

from __future__ import annotations

from ..engine import list_of, table_of, text_of, whole_of
from ..portable import parse_json
from ..spec_data import FORMATS, NIGHT
from ..types import Charge, Meter, TypedDict
from .files import compact, edit_shared, read_text, state_path, write_atomically
from .formats import safe_name


class _Charging(TypedDict):
    charge: Charge
    before: Meter | None


def meter_path(name: str) -> str:
    return state_path("meters", f"m-{safe_name(name)}.json")


def read_meter(name: str, since: int) -> Meter:
    """One that is missing, or that began before `since`, is at zero."""
    found = table_of(parse_json(read_text(meter_path(name))))
    is_current = whole_of(found.get("version")) == FORMATS.meter
    stored = table_of(found if is_current and whole_of(found.get("t")) >= since else None)
    return {
        "version": FORMATS.meter,
        "t": whole_of(stored.get("t")) or since,
        "calls": whole_of(stored.get("calls")),
        "tokens": whole_of(stored.get("tokens")),
        "told": whole_of(stored.get("told")),
        "refused": whole_of(stored.get("refused")),
        "agents": [text_of(each) for each in list_of(stored.get("agents"))],
    }


def write_meter(name: str, meter: Meter) -> None:
    write_atomically(meter_path(name), compact(meter))


def _add(charging: _Charging) -> None:
    charge = charging["charge"]
    before, agent = read_meter(charge["name"], charge["since"]), charge["agent"]
    agents = [it for it in before["agents"] if it != agent] + ([agent] if agent else [])
    has_spent = charge["calls"] or charge["tokens"]
    after: Meter = {
        **before,
        "calls": before["calls"] + charge["calls"],
        "tokens": before["tokens"] + charge["tokens"],
        "told": charge["told"] or before["told"],
        "refused": 0 if has_spent else before["refused"] + charge["refused"],
        "agents": agents[-NIGHT.listed_agents :],
    }
    write_meter(charge["name"], after)
    charging["before"] = before


def charge_meter(charge: Charge) -> Meter | None:
    """Returns the meter as it was before."""
    counts = charge["calls"] or charge["tokens"] or charge["refused"]
    if not (counts or charge["told"] or charge["agent"]):
        return read_meter(charge["name"], charge["since"])
    charging: _Charging = {"charge": charge, "before": None}
    edit_shared(meter_path(charge["name"]), _add, charging)
    return charging["before"]

"""The names and contents of stored files that Python and the bundle share. It is translated."""

from __future__ import annotations

from ..engine.policy.dismissible import without_number
from ..engine.signals.values import list_of, table_of, text_of
from ..engine.wording.text import say
from ..portable import as_number, fingerprint, parse_json, replace, well_formed
from ..spec_data import FORMATS, STORAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..engine.types.dismissals import Dismissal, Lasting
    from ..engine.types.effects import Request
    from ..session.types import Received

REQUEST = ".request.json"
ANSWER = ".answer.json"


def safe_name(identifier: str) -> str:
    """Ids come from outside, so only plain ones name a file as they are."""
    plain = replace(STORAGE.odd_letter, identifier[: STORAGE.file_name_chars], "_")
    return plain if plain == identifier else f"{plain}-{fingerprint(well_formed(identifier))}"


def flag_name(session: str, name: str) -> str:
    return f"s-{safe_name(session)}.{name}.flag"


def project_name(folder: str) -> str:
    """For a real path. It names the project's files in the state folder."""
    return f"{fingerprint(well_formed(folder))}"


def _is_a_dismissal(entry: dict[str, object]) -> bool:
    keys = list_of(entry.get("keys"))
    has_texts = isinstance(entry.get("evidence"), str) and isinstance(entry.get("scope"), str)
    return has_texts and bool(keys) and all(as_number(each) is not None for each in keys)


def parse_dismissals(content: str, file: str) -> Lasting:
    given = table_of(parse_json(content.lstrip("\ufeff")))
    entries: Any = list_of(given.get("dismissals"))
    is_whole = all(_is_a_dismissal(table_of(each)) for each in list_of(entries))
    is_usable = is_whole and as_number(given.get("version")) == FORMATS.dismissals
    return (
        {"dismissals": entries, "damaged": ""} if is_usable else {"dismissals": [], "damaged": file}
    )


def dismissals_content(
    folder: str, before: Lasting, number: int, dismissal: Dismissal | None
) -> dict[str, object]:
    """With the dismissal in place of the one of that number."""
    kept = without_number(before["dismissals"], number) + ([dismissal] if dismissal else [])
    return {"version": FORMATS.dismissals, "project": folder, "dismissals": kept}


def request_name(agent_key: str, review_id: str) -> str:
    """In the mailbox, this is followed by REQUEST or ANSWER."""
    return f"r-{agent_key}.{review_id}"


def request_content(review: Request, t: int) -> dict[str, object]:
    return {
        "version": FORMATS.mailbox,
        "t": t,
        "route": review["route"],
        "system": review["system"],
        "prompt": review["prompt"],
    }


def parse_answer(content: str, language: str) -> Received:
    """A file that is damaged, or of another version, is an answer that says so."""
    given = table_of(parse_json(content))
    reply, error = given.get("reply"), given.get("error")
    is_whole = isinstance(reply, str) and isinstance(error, str)
    if not is_whole or as_number(given.get("version")) != FORMATS.mailbox:
        return {"reply": "", "error": say(language, "review.error-mailbox")}
    return {"reply": text_of(reply), "error": text_of(error)}

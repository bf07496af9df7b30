"""The `dismiss` command, for the project in the current folder."""

import os
from typing import Annotated

import typer

from ..engine import described, number_of, to_undo
from ..history.sessions import dismissible_in
from ..messages import language, tell
from ..session.commands import listing, obstacle_to_keeping
from ..storage.files import now
from ..storage.projects import keep_dismissal, read_dismissals
from ..types import Dismissal, Lasting
from .output import AsJson, fail, is_run_by_an_agent, show, show_json


def _keep(root: str, lasting: Lasting, number: int) -> str:
    if is_run_by_an_agent():
        fail(tell("dismiss.by-agent"))
    if obstacle := obstacle_to_keeping(lasting, language()):
        fail(obstacle)
    if not (meant := dismissible_in(root, number)):
        fail(tell("dismiss.not-here", folder=root))
    keep_dismissal(root, number_of(meant["keys"]), {**meant, "t": now()})
    text = tell("dismiss.lasting", **described(meant, language()))
    return text.replace("/lookup-dismiss", "ai-look-up dismiss")


def _undo(root: str, dismissals: list[Dismissal], number: int) -> str:
    meant = to_undo(dismissals, number)
    if not meant:
        fail(tell("dismiss.not-dismissed" if number else "dismiss.none", number=number))
    keep_dismissal(root, number_of(meant["keys"]), None)
    return tell("dismiss.undone", **described(meant, language()))


def dismiss(
    number: Annotated[
        int, typer.Argument(min=0, help="From status or a notice. Default: the latest alarm.")
    ] = 0,
    always: Annotated[bool, typer.Option("--always", help="Dismiss it for this project.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Watch it again.")] = False,
    as_list: Annotated[bool, typer.Option("--list", help="List this project's.")] = False,
    as_json: AsJson = False,
) -> None:
    """Dismiss a false alarm for the project in this folder, or list or undo such dismissals."""
    root = os.getcwd()
    lasting = read_dismissals(root)
    if always + undo + as_list != 1:
        fail(tell("dismiss.usage"), 2)
    if lasting["damaged"]:
        fail(obstacle_to_keeping(lasting, language()))
    if as_list:
        listed = listing([], lasting["dismissals"], language())
        text = f"{tell('person.project', project=root)}\n{listed}"
    else:
        text = (
            _keep(root, lasting, number) if always else _undo(root, lasting["dismissals"], number)
        )
    if as_json:
        kept = read_dismissals(root)["dismissals"]
        show_json({"dismissals": [described(each, language()) for each in kept]})
    else:
        show(text)

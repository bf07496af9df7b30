"""What a replay is asked for, and the settings that this gives each session."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache

from ..settings.files import choices_for, read_layers
from ..settings.layers import layer_of
from ..settings.night import settle
from ..spec_data import HOSTS
from ..storage.projects import read_dismissals
from ..types import Settings, Settled
from .run import Options


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Request:
    folder: str
    """Its settings apply to a session that names no project."""
    tried: tuple[tuple[str, str], ...] = ()
    """The keys and values of `--set`."""
    since: int = 0
    project: str = ""
    host: str = ""
    explained: int = 0
    simulates: bool = False
    reviews: bool = False
    drawn: bool = False


class Judging:
    """Each session is judged by the settings of its own project and host."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self.settled = cache(self._settled)

    def _settled(self, project: str, host: str) -> Settled:
        root = (project or self._request.folder).replace("\0", "")
        layers = [*read_layers(root), layer_of("flag", "--set", dict(self._request.tried))]
        defaults = HOSTS[host]["defaults"] if host in HOSTS else {}
        return settle(layers, choices_for(root), read_dismissals(root), defaults, "en")

    def options(self, project: str, host: str) -> Options:
        request, settled = self._request, self.settled(project, host)
        settings: Settings = settled["values"]
        is_on = request.reviews or settings["llm_review"]
        return Options(
            {**settings, "enabled": True, "llm_review": is_on, "deliver_review": False},
            request.since,
            request.explained,
            settled["sources"]["max_reviews"],
            dismissed=settled["dismissed"],
            simulates=request.simulates,
        )

    def fingerprint(self, project: str, host: str) -> str:
        settled = self.settled(project, host)
        return digest([settled["values"], settled["sources"], settled["dismissed"]])

"""Every setting, with its default, its bounds and what a project's file may do to it."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from .base import Table
from .triggers import SWITCHABLE

Trigger = Annotated[str, Field(json_schema_extra={"enum": [*SWITCHABLE]})]
Stall = Literal["reasoning", "text-call", "announced"]
NoticeEvent = Literal[
    "final",
    "brake",
    "budget",
    "limit",
    "exhausted",
    "unwatched",
    "unverified",
    "blocked",
    "stalled",
    "error",
    "waiting",
    "silent",
    "finished",
]

# A project's file is a stranger's text, so it cannot steer the key or spend the quota.
USER_ONLY: dict[str, Any] = {"project": "never"}
# `closed` is in force while a layer that might have set the key cannot be read.
OFF_IN_DOUBT: dict[str, Any] = {"closed": False}
OFF_ONLY: dict[str, Any] = {"project": "off-only", **OFF_IN_DOUBT}
FEWER_ONLY: dict[str, Any] = {"project": "fewer-only"}
# The way in which a project's value keeps a spin from the user's brake and notice.
WEAKER_IF_MORE: dict[str, Any] = {"weaker": "more"}
WEAKER_IF_LESS: dict[str, Any] = {"weaker": "less"}


class Settings(Table):
    enabled: bool = Field(default=True, json_schema_extra=WEAKER_IF_LESS)
    """Watch, remind and resume at all."""
    language: Literal["auto", "en", "zh"] = "auto"
    """Language of reminders and command output. `auto` follows the user's prompts."""
    repeat_cmd_count: int = Field(default=3, ge=2, le=50, json_schema_extra=WEAKER_IF_MORE)
    """How many identical or similar shell commands make a repeat."""
    repeat_window: int = Field(default=5, ge=2, le=50, json_schema_extra=WEAKER_IF_LESS)
    """How many of the latest shell commands are compared. repeat_cmd_count, if that is more."""
    fail_streak_threshold: int = Field(default=3, ge=2, le=50, json_schema_extra=WEAKER_IF_MORE)
    """How many failures in a row make a failure loop."""
    long_run_minutes: float = Field(default=25, ge=0.01, le=1440, json_schema_extra=WEAKER_IF_MORE)
    """Minutes without a modification or a human message before long-idle."""
    call_nudge_interval: int = Field(default=30, ge=2, le=10000, json_schema_extra=WEAKER_IF_MORE)
    """Calls without a modification or a reminder before dense-idle."""
    evidence: bool = Field(default=True, json_schema_extra=WEAKER_IF_LESS)
    """Let results decide how a trigger speaks. Off: the five basic triggers alarm by count."""
    sensitivity: Literal["low", "normal", "high"] = Field(
        default="normal", json_schema_extra=WEAKER_IF_LESS
    )
    """How readily no-progress alarms."""
    disabled_triggers: list[Trigger] = Field(default=[], json_schema_extra=WEAKER_IF_MORE)
    """Triggers that never fire."""
    pollers: list[str] = Field(default=[], json_schema_extra=WEAKER_IF_MORE)
    """Tool names, or pieces of commands, that are a deliberate wait however long it takes."""
    cooldown_sec: float = Field(default=300, ge=0, le=86400)
    """Least time between check-ins. It never delays an alarm or a trigger's first firing."""
    max_reminders: int = Field(default=12, ge=0, le=1000, json_schema_extra=WEAKER_IF_LESS)
    """Most alarms for one spin. The person is still told of its final level."""
    escalate_after_reminders: int = Field(default=3, ge=1, le=100, json_schema_extra=WEAKER_IF_MORE)
    """Which alarm of one spin is the final level, at the earliest."""
    stop_after_calls: int = Field(
        default=0, ge=0, le=10000, json_schema_extra=USER_ONLY | WEAKER_IF_LESS
    )
    """End the turn after so many more wasted calls of a spin at the final level. 0 is off."""
    night: bool = Field(default=False, json_schema_extra=USER_ONLY)
    """You are away: the brake, the reviewer and every notice are on, and limits are waited out."""
    budget_tokens: int = Field(default=0, ge=0, le=10**11, json_schema_extra=USER_ONLY)
    """Stop after so many tokens, not counting cache reads. 0 is no limit."""
    budget_calls: int = Field(default=0, ge=0, le=10**7, json_schema_extra=USER_ONLY)
    """Stop after so many tool calls. 0 is no limit."""
    budget_hours: float = Field(default=0, ge=0, le=1000, json_schema_extra=USER_ONLY)
    """Stop after so many hours by the clock. 0 is no limit."""
    check: str = Field(default="", pattern=r"^[^\n]{0,400}$", json_schema_extra=USER_ONLY)
    """A command that the agent must run, and see pass, before it ends a turn that changed files."""
    notify_command: list[str] = Field(default=[], json_schema_extra={**USER_ONLY, "closed": []})
    """A program and its arguments, run when the agent needs you. It gets a message on stdin."""
    notify_on: list[NoticeEvent] = Field(
        default=[each for each in get_args(NoticeEvent) if each != "finished"],
        json_schema_extra=USER_ONLY,
    )
    """The events for which `notify_command` is run."""
    silence_minutes: float = Field(default=20, ge=0.001, le=1440, json_schema_extra=USER_ONLY)
    """Minutes with no answer to a question, or with nothing happening, before you are told."""
    show_to_user: bool = True
    """Ask the agent to mention an alarm in one line."""
    clock_tick: bool = Field(default=True, json_schema_extra=OFF_IN_DOUBT)
    """Give the agent the real time while it works alone."""
    clock_tick_minutes: float = Field(default=5, ge=0.01, le=1440)
    """The first gap between clock ticks. Each later gap doubles."""
    clock_tick_max_minutes: float = Field(default=60, ge=0.01, le=1440)
    """The longest gap between clock ticks."""
    auto_continue: bool = Field(default=True, json_schema_extra=OFF_ONLY)
    """Resume a turn that ends unfinished."""
    resume_on: list[Stall] = Field(default=["reasoning", "text-call"], json_schema_extra=FEWER_ONLY)
    """The kinds of unfinished turn that are resumed."""
    llm_review: bool = Field(default=False, json_schema_extra=OFF_ONLY)
    """Ask a model for a second opinion on reminders and doubtful work."""
    llm_api_key: str = Field(default="", json_schema_extra={**USER_ONLY, "secret": True})
    """Key for llm_api_base. It is sent nowhere else."""
    # An empty one lets a host's own model review, so one that is in doubt must differ from that.
    llm_api_base: str = Field(
        default="",
        pattern=r"^(?:https?://[^ /@?#]+(?:/[^ ?#]*)?)?$",
        json_schema_extra={**USER_ONLY, "closed": "?"},
    )
    """OpenAI-compatible endpoint for the hooks' reviewer and the watcher. It needs llm_model."""
    llm_model: str = Field(default="", json_schema_extra=USER_ONLY)
    """Model at llm_api_base. With no endpoint and no key, the model of a host's own review."""
    llm_timeout_sec: float = Field(default=20, ge=0.1, le=300)
    """How long the hooks' reviewer and the watcher wait for one reply."""
    max_reviews: int = Field(default=10, ge=0, le=1000, json_schema_extra=USER_ONLY)
    """Most reviews for one agent or subagent. While it is not set, it grows with the calls."""
    drift_check: bool = Field(default=False, json_schema_extra=OFF_ONLY)
    """Also review a long stretch in which nothing triggered."""
    deliver_review: bool = Field(default=False, json_schema_extra=OFF_ONLY)
    """At the final level, file a request for `ai-look-up watch`."""
    watch_daily_cap: int = Field(default=50, ge=0, le=10000, json_schema_extra=USER_ONLY)
    """Most requests that the watcher takes on in one day."""
    journal: bool = Field(default=True, json_schema_extra=OFF_ONLY | WEAKER_IF_LESS)
    """Keep the activity journal that `ai-look-up live` shows, and remember failed attempts."""


class ContinuerRow(Table):
    """How turns are resumed. The names are those of the stand-alone continuer."""

    enabled: bool = True
    """False mounts nothing."""
    graceMs: float = Field(default=3000, ge=0, le=86_400_000)
    """Wait before a resume, so that a person can step in."""
    cooldownMs: float = Field(default=20000, ge=0, le=86_400_000)
    """Least time between two resumes in one session. A stall inside it is deferred."""
    maxConsecutive: int = Field(default=3, ge=0, le=1000)
    """Resumes without a visible answer before it waits for a person."""
    continueText: str = ""
    """What the model is sent after reasoning alone. Empty means the built-in text."""

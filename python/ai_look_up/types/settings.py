# Generated from python/ai_look_up/build/templates/settings.py.j2 and the spec. Do not edit.
"""The settings in force, key by key."""

from __future__ import annotations

from typing import TypedDict


class Settings(TypedDict):
    enabled: bool
    language: str
    repeat_cmd_count: int
    repeat_window: int
    fail_streak_threshold: int
    long_run_minutes: float
    call_nudge_interval: int
    evidence: bool
    sensitivity: str
    disabled_triggers: list[str]
    pollers: list[str]
    cooldown_sec: float
    max_reminders: int
    escalate_after_reminders: int
    stop_after_calls: int
    night: bool
    budget_tokens: int
    budget_calls: int
    budget_hours: float
    check: str
    notify_command: list[str]
    notify_on: list[str]
    silence_minutes: float
    show_to_user: bool
    clock_tick: bool
    clock_tick_minutes: float
    clock_tick_max_minutes: float
    auto_continue: bool
    resume_on: list[str]
    llm_review: bool
    llm_api_key: str
    llm_api_base: str
    llm_model: str
    llm_timeout_sec: float
    max_reviews: int
    drift_check: bool
    deliver_review: bool
    watch_daily_cap: int
    journal: bool


class ContinuerRow(TypedDict):
    enabled: bool
    graceMs: float
    cooldownMs: float
    maxConsecutive: int
    continueText: str

"""Every trigger. Where several match, the first names the reminder."""

from typing import Literal

from .base import Table, Text

Occasion = Literal["call", "wait", "reply", "loop", "compaction", "turn-end", "earlier", "verdict"]


class Trigger(Table):
    rule: str = ""
    """The module in engine/triggers with its function, which is named after it."""
    runs_on: list[Occasion] = ["call"]
    """A wait is a call that does not count. Policy itself raises the last two, with no rule."""
    is_basic: bool = False
    """It fires by count alone where `evidence` is off."""
    scope: Literal["call", "broad", "loop"] = "call"
    """It finds one repeated call, a general lack of progress, or a model that cannot act at all."""
    measure: Literal["calls", "idle-calls", "idle-time", "score"] = "calls"
    """What it watches, which decides how its reminders are spaced."""
    delivery: Literal["next-step", "wake", "final"] = "next-step"
    """Its alarm goes with the next step, starts another turn, or is the final level at once."""
    covers: Literal["repeats", "call", "streak", "cycle", "outcome", "file"] = "repeats"
    """The calls that it has counted, and that a dismissal therefore covers."""
    adds: Literal["result", "none"] = "result"
    """Whether an alarm names the result that repeats, after the finding."""
    found: Text | None = None
    """The finding. It states what was measured and nothing more."""
    seen: Text | None = None
    """The same for a person, where `found` addresses the agent."""
    advice: Text | None = None
    """What an alarm asks for, in place of the usual self-review."""


TRIGGERS = {
    "exact-repeat": Trigger(
        rule="counted",
        is_basic=True,
        covers="call",
        found=Text(
            en="You ran {call} {count} times in your last {window} commands",
            zh="最近 {window} 条命令中，你运行了 {count} 次 {call}",
        ),
        seen=Text(
            en="The agent ran {call} {count} times in its last {window} commands",
            zh="最近 {window} 条命令中，智能体运行了 {count} 次 {call}",
        ),
    ),
    "similar-repeat": Trigger(
        rule="counted",
        is_basic=True,
        covers="call",
        found=Text(
            en="You ran variants of {call} {count} times in your last {window} commands",
            zh="最近 {window} 条命令中，你运行了 {count} 次 {call} 的变体",
        ),
        seen=Text(
            en="The agent ran variants of {call} {count} times in its last {window} commands",
            zh="最近 {window} 条命令中，智能体运行了 {count} 次 {call} 的变体",
        ),
    ),
    "failure-loop": Trigger(
        rule="counted",
        is_basic=True,
        covers="streak",
        found=Text(
            en="The last {count} calls failed, most recently {call}",
            zh="最近 {count} 次调用均失败，最后一次是 {call}",
        ),
    ),
    "long-idle": Trigger(
        rule="counted",
        is_basic=True,
        runs_on=["call", "wait"],
        scope="broad",
        measure="idle-time",
        covers="call",
        adds="none",
        found=Text(
            en="No file change was seen for {count} minutes",
            zh="已有 {count} 分钟未见文件改动",
        ),
    ),
    "dense-idle": Trigger(
        rule="counted",
        is_basic=True,
        scope="broad",
        measure="idle-calls",
        adds="none",
        found=Text(
            en="No file change was seen in the last {count} calls",
            zh="最近 {count} 次调用中未见文件改动",
        ),
    ),
    "short-cycle": Trigger(
        rule="circling",
        covers="cycle",
        found=Text(
            en="You went {count} times through the same {window} call(s), ending with {call}",
            zh="你把同样的 {window} 个调用重复了 {count} 轮，最后一个是 {call}",
        ),
        seen=Text(
            en="The agent went {count} times through the same {window} call(s), ending with {call}",
            zh="智能体把同样的 {window} 个调用重复了 {count} 轮，最后一个是 {call}",
        ),
    ),
    "same-error": Trigger(
        rule="circling",
        covers="outcome",
        found=Text(
            en="{count} of the last {window} calls failed, most recently {call}",
            zh="最近 {window} 次调用中有 {count} 次失败，最后一次是 {call}",
        ),
    ),
    "same-result": Trigger(
        rule="circling",
        covers="outcome",
        adds="none",
        found=Text(
            en="{count} of the last {window} calls printed the same, most recently {call}",
            zh="最近 {window} 次调用中有 {count} 次输出相同，最后一次是 {call}",
        ),
    ),
    "revert-loop": Trigger(
        rule="circling",
        covers="file",
        adds="none",
        found=Text(
            en="{count} recent edits put back earlier content, most recently {call}",
            zh="最近有 {count} 次编辑恢复了先前的内容，最后一次是 {call}",
        ),
    ),
    "reread": Trigger(
        rule="circling",
        scope="broad",
        adds="none",
        found=Text(
            en="{count} of the last {window} calls showed only what had been seen, "
            "most recently {call}",
            zh="最近 {window} 次调用中有 {count} 次看到的都是已见过的内容，最后一次是 {call}",
        ),
    ),
    "no-progress": Trigger(
        rule="no_progress",
        scope="broad",
        measure="score",
        adds="none",
        found=Text(
            en="Your work shows little progress: {reasons}. The latest call was {call}",
            zh="你的工作进展甚微：{reasons}。最后一次调用是 {call}",
        ),
        seen=Text(
            en="The work shows little progress: {reasons}. The latest call was {call}",
            zh="工作进展甚微：{reasons}。最后一次调用是 {call}",
        ),
    ),
    "repeated-text": Trigger(
        rule="circling",
        runs_on=["reply"],
        scope="broad",
        adds="none",
        found=Text(
            en="{count} of the last {window} messages said nearly the same, with nothing new "
            "done in between: {call}",
            zh="最近 {window} 条消息中有 {count} 条几乎相同，其间没有做任何新的事：{call}",
        ),
        advice=Text(
            en="Saying it again will not help. Take a new step, or tell the user what blocks you "
            "and stop.",
            zh="重复这些话无济于事。请采取新的步骤，或告诉用户卡在哪里并停下。",
        ),
    ),
    "looping-reply": Trigger(
        rule="circling",
        runs_on=["loop"],
        scope="loop",
        delivery="final",
        adds="none",
        found=Text(
            en="One reply went round the same sentences, and said {call} {count} times",
            zh="一条回复在同样的几句话里打转，其中 {call} 说了 {count} 次",
        ),
        advice=Text(
            en="Do not go on with that text. Make the next call now, or tell the user in a few "
            "lines what blocks you and stop.",
            zh="不要再续写那段文字。请立即发起下一次调用，或用几句话告诉用户卡在哪里并停下。",
        ),
    ),
    "compaction-loop": Trigger(
        rule="circling",
        runs_on=["compaction"],
        scope="loop",
        adds="none",
        found=Text(
            en="The context was compacted {count} times with no call in between",
            zh="上下文被压缩了 {count} 次，其间没有任何调用",
        ),
        advice=Text(
            en="Take one small step that needs little context, or tell the user that the task does "
            "not fit and stop.",
            zh="请采取一个只需少量上下文的小步骤，或告诉用户任务超出了上下文的容量并停下。",
        ),
    ),
    "earlier-attempts": Trigger(
        runs_on=["earlier"],
        covers="call",
        found=Text(
            en="{call} has just met the failure on which earlier attempts at this task ended "
            "({count} so far)",
            zh="{call} 刚刚遇到的失败，此前已让 {count} 次对该任务的尝试止步",
        ),
        advice=Text(
            en="Do not repeat that. Find the cause by another way, or tell the user what blocks "
            "you and stop.",
            zh="不要重复这些做法。请换一种方式查找原因，或告诉用户卡在哪里并停下。",
        ),
    ),
    "review": Trigger(runs_on=["verdict"], scope="broad"),
}
SWITCHABLE = [name for name, it in TRIGGERS.items() if it.runs_on != ["verdict"]]
TEXTS = {
    f"{key}.{name}": text
    for name, it in TRIGGERS.items()
    for key, text in (("found", it.found), ("seen", it.seen), ("ask", it.advice))
    if text
}

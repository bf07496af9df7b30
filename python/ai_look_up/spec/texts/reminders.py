"""What the agent is told. A finding states what was measured and nothing more."""

from ..base import Text

TEXTS = {
    "found.exact-repeat": Text(
        en="You ran {call} {count} times in your last {window} commands",
        zh="最近 {window} 条命令中，你运行了 {count} 次 {call}",
    ),
    "found.similar-repeat": Text(
        en="You ran variants of {call} {count} times in your last {window} commands",
        zh="最近 {window} 条命令中，你运行了 {count} 次 {call} 的变体",
    ),
    "found.failure-loop": Text(
        en="The last {count} calls failed, most recently {call}",
        zh="最近 {count} 次调用均失败，最后一次是 {call}",
    ),
    "found.long-idle": Text(
        en="No file change was seen for {count} minutes",
        zh="已有 {count} 分钟未见文件改动",
    ),
    "found.dense-idle": Text(
        en="No file change was seen in the last {count} calls",
        zh="最近 {count} 次调用中未见文件改动",
    ),
    "found.short-cycle": Text(
        en="You went {count} times through the same {window} call(s), ending with {call}",
        zh="你把同样的 {window} 个调用重复了 {count} 轮，最后一个是 {call}",
    ),
    "found.same-error": Text(
        en="{count} of the last {window} calls failed, most recently {call}",
        zh="最近 {window} 次调用中有 {count} 次失败，最后一次是 {call}",
    ),
    "found.same-result": Text(
        en="{count} of the last {window} calls printed the same, most recently {call}",
        zh="最近 {window} 次调用中有 {count} 次输出相同，最后一次是 {call}",
    ),
    "found.revert-loop": Text(
        en="{count} recent edits put back earlier content, most recently {call}",
        zh="最近有 {count} 次编辑恢复了先前的内容，最后一次是 {call}",
    ),
    "found.reread": Text(
        en="{count} of the last {window} calls showed only what had been seen, "
        "most recently {call}",
        zh="最近 {window} 次调用中有 {count} 次看到的都是已见过的内容，最后一次是 {call}",
    ),
    "found.no-progress": Text(
        en="Your work shows little progress: {reasons}. The latest call was {call}",
        zh="你的工作进展甚微：{reasons}。最后一次调用是 {call}",
    ),
    "found.repeated-text": Text(
        en="{count} of the last {window} messages said nearly the same, with nothing new done in "
        "between: {call}",
        zh="最近 {window} 条消息中有 {count} 条几乎相同，其间没有做任何新的事：{call}",
    ),
    "found.looping-reply": Text(
        en="One reply went round the same sentences, and said {call} {count} times",
        zh="一条回复在同样的几句话里打转，其中 {call} 说了 {count} 次",
    ),
    "found.compaction-loop": Text(
        en="The context was compacted {count} times with no call in between",
        zh="上下文被压缩了 {count} 次，其间没有任何调用",
    ),
    "found.earlier-attempts": Text(
        en="{call} has just met the failure on which earlier attempts at this task ended "
        "({count} so far)",
        zh="{call} 刚刚遇到的失败，此前已让 {count} 次对该任务的尝试止步",
    ),
    "evidence.none": Text(en="{found}.", zh="{found}。"),
    "evidence.same": Text(en="{found}, with no new result.", zh="{found}，没有得到新结果。"),
    "evidence.error": Text(
        en="{found}. The same error keeps coming back: {error}.",
        zh="{found}。同一个错误反复出现：{error}。",
    ),
    "evidence.stale": Text(
        en="{found}, and most recent calls brought nothing new.",
        zh="{found}，且最近多数调用没有带来新信息。",
    ),
    "advice.wait": Text(
        en="If you are waiting for something, use one bounded wait.",
        zh="如果你在等待，请改用一次有时限的等待。",
    ),
    "advice.denied": Text(
        en="Access was denied: ask the user, and do not try to get around it.",
        zh="访问被拒绝：请询问用户，不要设法绕过。",
    ),
    "goal": Text(en="Goal: {goal}.", zh="目标：{goal}。"),
    "goal.since": Text(
        en="Goal: {goal}. Since then the user wrote: {since}.",
        zh="目标：{goal}。此后用户又说：{since}。",
    ),
    "goal.todo": Text(
        en="You are at item {number} of {count} on your to-do list: {item}.",
        zh="你正在做待办清单 {count} 项中的第 {number} 项：{item}。",
    ),
    "goal.unknown": Text(en="Recall what the user asked for.", zh="请回想用户的要求。"),
    "time": Text(
        en="It is {now}, {minutes} min since the user last wrote.",
        zh="现在是 {now}，距用户上次发言 {minutes} 分钟。",
    ),
    "check-in": Text(
        en="If this still serves the goal, continue; if not, change approach or report to the "
        "user.",
        zh="如果这仍有助于目标就继续；否则请换个方法，或向用户汇报。",
    ),
    "alarm.first": Text(
        en="Look up: what have these calls taught you, and are you closer to the goal? Then "
        "choose: continue (say why), change approach, or report to the user.",
        zh="请抬头看路：这些调用让你了解到什么，离目标更近了吗？然后选择："
        "继续（说明理由）、换个方法，或向用户汇报。",
    ),
    "alarm.again": Text(
        en="Name the assumption you have not checked, then choose: continue (say why), change "
        "approach, or report to the user.",
        zh="请指出你尚未验证的假设，然后选择：继续（说明理由）、换个方法，或向用户汇报。",
    ),
    "alarm.totals": Text(
        en="This is alarm {alarms} about the same work, which has taken {calls} calls and "
        "{minutes} min in all.",
        zh="这是针对同一件事的第 {alarms} 次警报，此事累计已用 {calls} 次调用、{minutes} 分钟。",
    ),
    "alarm.number": Text(
        en="This is alarm {alarms} about the same work.",
        zh="这是针对同一件事的第 {alarms} 次警报。",
    ),
    "alarm.final-unsure": Text(
        en="Final level: the user is being told. Go on only if you can show that this gets "
        "somewhere or is what they asked for. Otherwise stop it, and tell them where it stands.",
        zh="最终级别：正在通知用户。只有能说明这确有进展或正是用户所要求的，才可继续；"
        "否则请停下，并告诉用户目前的情况。",
    ),
    "alarm.final-move-on": Text(
        en="Final level: stop this approach. Note for the user what you tried and what blocks "
        "this item, and move on: your to-do list has {left} more.",
        zh="最终级别：请停止这个方法。为用户记下你尝试了什么、这一项卡在哪里，然后继续下一项："
        "待办清单还有 {left} 项。",
    ),
    "alarm.final-done": Text(
        en="Final level: stop checking. Tell the user what is done and what is still in doubt.",
        zh="最终级别：请停止检查。告诉用户哪些已完成、哪些仍有疑问。",
    ),
    "alarm.final": Text(
        en="Final level: stop this approach. Tell the user what you tried, what blocks you and "
        "what you need. If the task has other parts, move on to them.",
        zh="最终级别：请停止这个方法。告诉用户你尝试了什么、卡在哪里、需要什么。"
        "如果任务还有其他部分，请继续做那些。",
    ),
    "ask.said": Text(
        en="Saying it again will not help. Take a new step, or tell the user what blocks you and "
        "stop.",
        zh="重复这些话无济于事。请采取新的步骤，或告诉用户卡在哪里并停下。",
    ),
    "ask.looped": Text(
        en="Do not go on with that text. Make the next call now, or tell the user in a few lines "
        "what blocks you and stop.",
        zh="不要再续写那段文字。请立即发起下一次调用，或用几句话告诉用户卡在哪里并停下。",
    ),
    "ask.compacted": Text(
        en="Take one small step that needs little context, or tell the user that the task does "
        "not fit and stop.",
        zh="请采取一个只需少量上下文的小步骤，或告诉用户任务超出了上下文的容量并停下。",
    ),
    "alarm.they-tried": Text(en="They last tried: {tried}.", zh="它们最后尝试过：{tried}。"),
    "ask.afresh": Text(
        en="Do not repeat that. Find the cause by another way, or tell the user what blocks you "
        "and stop.",
        zh="不要重复这些做法。请换一种方式查找原因，或告诉用户卡在哪里并停下。",
    ),
    "alarm.mention": Text(
        en="Mention this reminder to the user in one line.",
        zh="请用一句话向用户提及这条提醒。",
    ),
    "clock.elapsed": Text(
        en="{minutes} min have passed since the user last wrote.",
        zh="距用户上次发言已过 {minutes} 分钟。",
    ),
    "clock.advice": Text(
        en="Base every estimate and report of time on this.",
        zh="所有关于时间的估计和汇报都请以此为准。",
    ),
}

"""What the agent is told."""

from ..base import Text

TEXTS = {
    "evidence.none": Text(en="{found}.", zh="{found}。"),
    "evidence.same": Text(en="{found}, with no new result.", zh="{found}，没有得到新结果。"),
    "evidence.error": Text(
        en="{found}. The same error keeps coming back: {error}.",
        zh="{found}。同一个错误反复出现：{error}。",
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
    "alarm.they-tried": Text(en="They last tried: {tried}.", zh="它们最后尝试过：{tried}。"),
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

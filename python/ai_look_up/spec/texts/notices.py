"""What the person is told when an agent needs them, and what follows from their answer."""

from ..base import Text

TEXTS = {
    "allowed.command": Text(
        en='a list of words, such as ["sh", "notify.sh"]; no shell reads it',
        zh='词语列表，如 ["sh", "notify.sh"]；不经过 shell',
    ),
    "who.agent": Text(en="The agent", zh="智能体"),
    "who.subagent": Text(en="The subagent {name}", zh="子智能体{name}"),
    "person.final": Text(
        en="{who} looks stuck, and has reached the final level.",
        zh="{who}似乎卡住了，已达到最终级别。",
    ),
    "person.brake": Text(
        en="{who} was stopped, since it kept spinning after the final level.",
        zh="{who}在最终级别之后仍在原地打转，已被停止。",
    ),
    "person.exhausted": Text(
        en="{who} is out of resumes, and waiting for you.", zh="{who}的恢复次数已用完，正在等待你。"
    ),
    "person.unwatched": Text(
        en="{who} is not being watched as you asked.", zh="{who}没有按你的设置受到监视。"
    ),
    "person.quoted": Text(en="Its error: {error}.", zh="它遇到的错误：{error}。"),
    "person.told": Text(en="Its last alarm: {what}", zh="它最后一次收到的警报：{what}"),
    "person.totals": Text(
        en="In all: {calls} calls, {minutes} min.", zh="累计 {calls} 次调用，{minutes} 分钟。"
    ),
    "person.attempts": Text(
        en="Earlier attempts at this task that ended there: {attempts}.",
        zh="此前已有 {attempts} 次对该任务的尝试止步于此。",
    ),
    "person.release": Text(en="Write to it to go on.", zh="给它发一条消息即可继续。"),
    "person.dismiss": Text(
        en="If this is a false alarm, use /lookup-dismiss {number}.",
        zh="如果是误报，请使用 /lookup-dismiss {number}。",
    ),
    "person.project": Text(en="Project: {project}", zh="项目：{project}"),
    "person.machine": Text(en="Machine: {machine}", zh="机器：{machine}"),
    "person.task": Text(en="Task: {task}", zh="任务：{task}"),
    "person.since": Text(en="Since {since}", zh="自 {since} 起"),
    "subagent.model": Text(
        en="{headline} What was recorded: {what} Do not rely on its result, or hand it the same "
        "task unchanged. Tell the user.",
        zh="{headline}记录如下：{what} 不要依赖它的结果，也不要把同样的任务原样再交给它。"
        "请告知用户。",
    ),
}

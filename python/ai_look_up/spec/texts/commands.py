"""The slash commands and their output, which the CLI shares."""

from ..base import Text

TEXTS = {
    "command.review": Text(
        en="Make the agent review itself against its goal now", zh="让智能体立即对照目标自我审查"
    ),
    "command.status": Text(
        en="Show what ai-look-up has seen and done in this session",
        zh="显示 ai-look-up 在本会话中看到和做过的事",
    ),
    "command.config": Text(
        en="Show or change ai-look-up's settings", zh="查看或修改 ai-look-up 的设置"
    ),
    "command.watch": Text(en="Start, stop or check the watcher", zh="启动、停止或查看监视进程"),
    "command.dismiss": Text(
        en="An alarm was wrong: leave that call and result alone, or list or undo dismissals",
        zh="警报是误报：不再过问该调用的这类结果；也可列出或取消撤销记录",
    ),
    "command.question": Text(en="The user also asks: {question}", zh="用户还问：{question}"),
    "command.usage": Text(en="Usage: /lookup-{name} {hint}", zh="用法：/lookup-{name} {hint}"),
    "command.failed": Text(en="The command failed: {error}", zh="命令执行失败：{error}"),
    "command.reviewing": Text(
        en="The agent has been asked to review itself.", zh="已要求智能体自我审查。"
    ),
    "status.off": Text(
        en="ai-look-up is switched off (enabled).", zh="ai-look-up 已关闭（enabled）。"
    ),
    "is.off": Text(en="Switched off", zh="已关闭"),
    "is.watching": Text(en="Watching, no alarm", zh="监视中，没有警报"),
    "is.alarm": Text(en="Alarm {level} of {final_level}", zh="警报 {level}/{final_level}"),
    "is.final": Text(en="Final level: the agent needs you", zh="最终级别：智能体需要你介入"),
    "is.brake": Text(en="Stopped by the brake, needs you", zh="已刹车，需要你处理"),
    "is.exhausted": Text(en="Out of resumes, needs you", zh="恢复次数已用完，需要你处理"),
    "is.child": Text(en="A subagent needs you", zh="有子智能体需要你介入"),
    "status.headline": Text(en="{condition}. {evidence}", zh="{condition}。{evidence}"),
    "status.in-all": Text(en="{evidence} In all: {calls}.", zh="{evidence}累计 {calls}。"),
    "status.totals": Text(
        en="ai-look-up: {minutes} min, {calls}, {modifications}, {failures}, {resumes}",
        zh="ai-look-up：{minutes} 分钟，{calls}，{modifications}，{failures}，{resumes}",
    ),
    "one.reminder": Text(en="{count} reminder", zh="{count} 条提醒"),
    "many.reminder": Text(en="{count} reminders", zh="{count} 条提醒"),
    "one.call": Text(en="1 call", zh="1 次调用"),
    "many.call": Text(en="{count} calls", zh="{count} 次调用"),
    "one.modification": Text(en="1 modification", zh="1 次改动"),
    "many.modification": Text(en="{count} modifications", zh="{count} 次改动"),
    "one.failure": Text(en="1 failure", zh="1 次失败"),
    "many.failure": Text(en="{count} failures", zh="{count} 次失败"),
    "one.resume": Text(en="1 resume", zh="1 次恢复"),
    "many.resume": Text(en="{count} resumes", zh="{count} 次恢复"),
    "one.alarm": Text(en="1 alarm", zh="1 次警报"),
    "many.alarm": Text(en="{count} alarms", zh="{count} 次警报"),
    "status.recounted": Text(
        en="Counting began again: there is no journal of this session's earlier turns.",
        zh="计数已重新开始：没有本会话此前各轮的日志。",
    ),
    "status.level": Text(
        en="Escalation level: {level} of {final_level}", zh="警报级别：{level}/{final_level}"
    ),
    "status.reminders": Text(en="Reminders: {reminded}", zh="提醒：{reminded} 条"),
    "status.reminder": Text(
        en="- call {call}: {trigger} ({level}), {course}",
        zh="- 第 {call} 次调用：{trigger}（{level}），{course}",
    ),
    "course.open": Text(en="too early to tell", zh="尚无法判断"),
    "course.changed": Text(en="then changed course", zh="随后改变了做法"),
    "course.kept": Text(en="then kept its course", zh="随后未改变做法"),
    "term.alarm": Text(en="alarm", zh="警报"),
    "term.check-in": Text(en="check-in", zh="询问"),
    "term.reviewer": Text(en="reviewer", zh="审查者"),
    "term.watcher": Text(en="watcher", zh="监视进程"),
    "term.on-track": Text(en="on-track", zh="方向正确"),
    "term.drifting": Text(en="drifting", zh="偏离目标"),
    "term.stuck": Text(en="stuck", zh="卡住"),
    "term.default": Text(en="default", zh="默认"),
    "term.user": Text(en="user", zh="用户"),
    "term.named": Text(en="named project", zh="指定项目"),
    "term.row": Text(en="row", zh="配置行"),
    "term.project": Text(en="project", zh="项目"),
    "term.env": Text(en="env", zh="环境变量"),
    "status.reviews": Text(
        en="Reviews: {reviews}, about {review_tokens} tokens. Allowed so far: {max_reviews}",
        zh="审查：{reviews} 次，约 {review_tokens} token。目前允许 {max_reviews} 次",
    ),
    "status.reviewer-off": Text(
        en="A reviewer catches more, on your {host} quota and with no key: /lookup-config set "
        "llm_review true --user",
        zh="审查者能发现更多问题，无需密钥，使用你的 {host} 额度：/lookup-config set llm_review "
        "true --user",
    ),
    "status.verdicts": Text(
        en="Latest verdicts: {count}, awaited: {awaited}",
        zh="最近的审查结论：{count} 条，等待中：{awaited} 条",
    ),
    "status.verdict": Text(
        en="- call {call}, {route}: {verdict} {reason}",
        zh="- 第 {call} 次调用，{route}：{verdict} {reason}",
    ),
    "status.unsure": Text(en="perhaps {verdict}", zh="可能{verdict}"),
    "status.stale-verdict": Text(
        en="- call {call}, {route}: {verdict} {reason} (stale, so not sent)",
        zh="- 第 {call} 次调用，{route}：{verdict} {reason}（已过时，未发送）",
    ),
    "status.no-verdict": Text(
        en="- call {call}, {route}: no verdict ({error})",
        zh="- 第 {call} 次调用，{route}：无结论（{error}）",
    ),
    "status.problems": Text(en="Problems: {count}", zh="问题：{count}"),
    "config.line": Text(en="{key} = {value} ({layer})", zh="{key} = {value}（{layer}）"),
    "config.heading": Text(en="Settings that have been set: {keys}", zh="已设置的项：{keys}"),
    "config.defaults": Text(en="Every setting is at its default.", zh="所有设置均为默认值。"),
    "config.hidden": Text(en="(hidden)", zh="（已隐藏）"),
    "config.set": Text(
        en="Set {key} to {value} in {file}", zh="已把 {key} 设为 {value}，写入 {file}"
    ),
    "config.unset": Text(
        en="{key} is no longer set in {file}", zh="已取消 {key} 的设置，文件为 {file}"
    ),
    "config.overridden": Text(
        en="Warning: the {layer} layer overrides it, so {key} stays {value}.",
        zh="注意：{layer}层会覆盖它，因此 {key} 仍为 {value}。",
    ),
    "config.still-set": Text(
        en="The {layer} layer still sets {key}, so it is {value}.",
        zh="{layer}层仍设置了 {key}，因此它是 {value}。",
    ),
    "config.faulty": Text(en="Mend the settings file first.", zh="请先修正设置文件。"),
    "config.untouched": Text(en="Nothing was written.", zh="未写入任何内容。"),
    "config.by-agent": Text(
        en="The user has set a brake, so an agent's shell cannot change {key} in their settings. "
        "They can, with /lookup-config or in a terminal of their own.",
        zh="用户已设置刹车，因此不能从智能体的 shell 修改用户设置中的 {key}。"
        "用户可以用 /lookup-config 或在自己的终端里修改。",
    ),
    "config.secret": Text(
        en="{key} is not taken here, since chat text and command lines are logged. Put it in "
        "{file} or in LOOKUP_LLM_API_KEY, or run `ai-look-up config set {key} --user`, which asks "
        "at a hidden prompt. If you typed a real key, replace it.",
        zh="这里不接受 {key}，因为聊天内容和命令行会被记录。请把它写入 {file} 或 "
        "LOOKUP_LLM_API_KEY，或运行 `ai-look-up config set {key} --user` 以隐藏方式输入。"
        "如果你已输入了真实密钥，请更换它。",
    ),
    "watch.missing": Text(
        en="The watcher is not installed. Install it with: pipx install {source}",
        zh="监视进程未安装。安装命令：pipx install {source}",
    ),
    "watch.source": Text(
        en="git+URL (the URL of the plugin's repository)", zh="git+URL（URL 是插件仓库的地址）"
    ),
    "scope.error": Text(en="{call} failing with {error}", zh="{call} 以 {error} 失败"),
    "scope.failure": Text(en="{call} failing as it does now", zh="{call} 像现在这样失败"),
    "scope.success": Text(en="{call} while it shows no error", zh="{call} 未报错时"),
    "scope.others": Text(
        en=", and likewise the other calls that the alarm counted ({count})",
        zh="，以及该警报计入的另外 {count} 个调用（同样只限当前这类结果）",
    ),
    "scope.kind": Text(en="{trigger} alarms of this kind", zh="这一类 {trigger} 警报"),
    "scope.earlier": Text(
        en="the commands and the errors of an alarm from an earlier release",
        zh="旧版本中某条警报涉及的命令和错误",
    ),
    "status.also-open": Text(
        en="Also open, as {number}: {evidence}", zh="另有未解决的警报 {number}：{evidence}"
    ),
    "dismiss.nothing": Text(en="There is no reminder to dismiss.", zh="没有可撤销的提醒。"),
    "dismiss.unknown": Text(
        en="No reminder has the number {number}. /lookup-status lists the open ones. For one "
        "of an earlier session, run `ai-look-up dismiss --always {number}` in its folder.",
        zh="没有编号为 {number} 的提醒。/lookup-status 会列出未解决的警报。若它来自之前的会话，"
        "请在项目文件夹中运行 `ai-look-up dismiss --always {number}`。",
    ),
    "dismiss.done": Text(
        en="Dismissed. Left alone for the rest of this session: {scope}.\nIt was: {evidence}\n"
        "To take that back: /lookup-dismiss --undo {number}. To keep it for this project: "
        "/lookup-dismiss --always {number}",
        zh="已标为误报。本会话中不再过问：{scope}。\n原提醒：{evidence}\n"
        "反悔请用 /lookup-dismiss --undo {number}；在本项目中长期保留请用 "
        "/lookup-dismiss --always {number}",
    ),
    "dismiss.lasting": Text(
        en="Dismissed. Left alone in this project from now on: {scope}.\nIt was: {evidence}\n"
        "To take that back: /lookup-dismiss --undo {number}",
        zh="已标为误报。今后在本项目中不再过问：{scope}。\n原提醒：{evidence}\n"
        "反悔请用 /lookup-dismiss --undo {number}",
    ),
    "dismiss.model": Text(
        en="The user has dismissed this reminder as a false alarm, so disregard it: {evidence}",
        zh="用户已将这条提醒作为误报撤销，请忽略它：{evidence}",
    ),
    "dismiss.none": Text(en="Nothing has been dismissed.", zh="没有已撤销的提醒。"),
    "dismiss.listed-own": Text(
        en="{number}, for this session: {scope}", zh="{number}（本会话）：{scope}"
    ),
    "dismiss.listed-lasting": Text(
        en="{number}, for this project: {scope}", zh="{number}（本项目）：{scope}"
    ),
    "dismiss.undone": Text(en="Watched again: {scope}.", zh="已恢复监视：{scope}。"),
    "dismiss.not-dismissed": Text(
        en="No dismissal has the number {number}.", zh="没有编号为 {number} 的撤销记录。"
    ),
    "dismiss.damaged": Text(
        en="This project's dismissals are not in force, since their file is damaged or of a "
        "later version. Mend or delete {file}",
        zh="本项目长期保留的撤销记录未生效，因为其文件已损坏或来自更新的版本。请修复或删除 {file}",
    ),
    "dismiss.full": Text(
        en="This project has {count} dismissals, which is the limit. Undo one first.",
        zh="本项目已有 {count} 条撤销记录，达到上限。请先取消一条。",
    ),
}

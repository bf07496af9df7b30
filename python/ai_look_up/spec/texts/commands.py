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
    "command.usage": Text(en="Usage: /lookup-{name} {hint}", zh="用法：/lookup-{name} {hint}"),
    "command.failed": Text(en="The command failed: {error}", zh="命令执行失败：{error}"),
    "command.reviewing": Text(
        en="The agent has been asked to review itself.", zh="已要求智能体自我审查。"
    ),
    "status.off": Text(
        en="ai-look-up is switched off (enabled).", zh="ai-look-up 已关闭（enabled）。"
    ),
    "status.totals": Text(
        en="ai-look-up: {minutes} min, {calls} calls, {modifications} modifications, "
        "{failures} failures, {resumes} resumes",
        zh="ai-look-up：{minutes} 分钟，{calls} 次调用，{modifications} 次改动，"
        "{failures} 次失败，{resumes} 次恢复",
    ),
    "status.level": Text(
        en="Escalation level: {level} of {final_level}", zh="警报级别：{level}/{final_level}"
    ),
    "status.out-of-resumes": Text(
        en="Out of resumes: the agent waits for you.", zh="恢复次数已用完：智能体在等待你。"
    ),
    "status.reminders": Text(en="Reminders: {reminded}", zh="提醒：{reminded}"),
    "status.reminder": Text(
        en="- call {call}: {trigger} ({level}), {course}",
        zh="- 第 {call} 次调用：{trigger}（{level}），{course}",
    ),
    "course.open": Text(en="too early to tell", zh="尚无法判断"),
    "course.changed": Text(en="then changed course", zh="随后改变了做法"),
    "course.kept": Text(en="then kept its course", zh="随后未改变做法"),
    "status.verdicts": Text(
        en="Verdicts: {count}, awaited: {awaited}", zh="审查结论：{count}，等待中：{awaited}"
    ),
    "status.verdict": Text(
        en="- call {call}, {route}: {verdict} {reason}",
        zh="- 第 {call} 次调用，{route}：{verdict} {reason}",
    ),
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
    "config.hidden": Text(en="(hidden)", zh="（已隐藏）"),
    "config.set": Text(
        en="Set {key} to {value} in {file}", zh="已在 {file} 中把 {key} 设为 {value}"
    ),
    "config.unset": Text(en="{key} is no longer set in {file}", zh="{file} 中不再设置 {key}"),
    "config.overridden": Text(
        en="Warning: the {layer} layer overrides it, so {key} stays {value}.",
        zh="注意：{layer} 层会覆盖它，因此 {key} 仍为 {value}。",
    ),
    "config.untouched": Text(en="Nothing was written.", zh="未写入任何内容。"),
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
}

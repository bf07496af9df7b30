"""What only the CLI and its page say. Hooks and the bundle are not burdened with it."""

from ..base import Text

TEXTS = {
    "log.cut": Text(
        en="{file} is cut off or still being written; it was read as far as it goes",
        zh="{file} 不完整或仍在写入，已读取现有部分",
    ),
    "log.empty": Text(en="{file} is empty", zh="{file} 是空的"),
    "log.lines": Text(
        en="{file}: {count} line(s) were skipped; the first is line {line}: {cause}",
        zh="{file}：跳过了 {count} 行；第一处在第 {line} 行：{cause}",
    ),
    "log.message": Text(
        en="{file}: message {number} was skipped: {cause}",
        zh="{file}：跳过了第 {number} 条消息：{cause}",
    ),
    "log.not-text": Text(en="expected text, found {found}", zh="应为文本，实际是 {found}"),
    "log.bad-time": Text(en="the time {value} is out of range", zh="时间 {value} 超出范围"),
    "log.long-line": Text(en="longer than {limit} characters", zh="超过 {limit} 个字符"),
    "log.not-object": Text(en="not a JSON object", zh="不是 JSON 对象"),
    "log.unknown": Text(
        en="not a trace, nor a log of DSH, ZCode or Claude Code (expected UTF-8 text with one "
        "JSON object a line, or SQLite)",
        zh="既不是轨迹文件，也不是 DSH、ZCode 或 Claude Code 的日志"
        "（应为每行一个 JSON 对象的 UTF-8 文本，或 SQLite）",
    ),
    "log.none": Text(
        en="No history was found in {places}. Name a file or folder.",
        zh="在 {places} 中没有找到历史记录。请指定文件或文件夹。",
    ),
    "replay.set": Text(
        en="--set takes KEY=VALUE, not {given}", zh="--set 需要 KEY=VALUE，而不是 {given}"
    ),
    "replay.not-html": Text(
        en="--html takes the page to write, and will not replace {file}. Try --html report.html",
        zh="--html 的参数是要写入的页面，不会覆盖 {file}。请试试 --html report.html",
    ),
    "replay.progress": Text(en="Replaying", zh="回放中"),
    "replay.columns": Text(
        en="Session|Calls|Reminders|Spinning|Stalls", zh="会话|调用|提醒|打转|中断"
    ),
    "replay.spinning": Text(en="{calls} calls, {minutes} min", zh="{calls} 次，{minutes} 分钟"),
    "replay.total": Text(
        en="Total: {sessions} session(s), {calls} calls. Spinning: {spin_calls} calls, "
        "{spin_minutes} min.",
        zh="合计：{sessions} 个会话，{calls} 次调用。"
        "打转：{spin_calls} 次调用，{spin_minutes} 分钟。",
    ),
    "replay.triggers": Text(en="Trigger|Alarms|Check-ins", zh="触发器|警报|提示"),
    "replay.models": Text(
        en="Model|Turns|Ended with reasoning only", zh="模型|轮次|只有思考就结束"
    ),
    "wrote": Text(en="Wrote {file}", zh="已写入 {file}"),
    "live.serving": Text(
        en="Serving {url} (Ctrl+C stops it)", zh="正在提供 {url}（按 Ctrl+C 停止）"
    ),
    "sessions.none": Text(en="No session is recorded in {folder}", zh="{folder} 中没有会话记录"),
    "sessions.unknown": Text(
        en="No session {session} is recorded in {folder}. `ai-look-up status` lists them.",
        zh="{folder} 中没有会话 {session}。`ai-look-up status` 可列出所有会话。",
    ),
    "sessions.columns": Text(
        en="Session|Last seen|Calls|Level|Goal", zh="会话|最近活动|调用|级别|目标"
    ),
    "config.usage": Text(
        en="Usage: ai-look-up config [set KEY VALUE | unset KEY] [--user]",
        zh="用法：ai-look-up config [set KEY VALUE | unset KEY] [--user]",
    ),
    "build.occupied": Text(
        en="{folder} holds other files. Name a new or empty folder.",
        zh="{folder} 中有其他文件。请指定一个新的或空的文件夹。",
    ),
    "page.replay": Text(en="Where the time went", zh="时间去哪儿了"),
    "page.live": Text(en="Running sessions", zh="运行中的会话"),
    "page.sessions": Text(en="sessions", zh="个会话"),
    "page.calls": Text(en="calls", zh="次调用"),
    "page.alarms": Text(en="alarms", zh="次警报"),
    "page.spin_calls": Text(en="calls spinning", zh="次调用在打转"),
    "page.spin_minutes": Text(en="min spinning", zh="分钟在打转"),
    "page.minutes": Text(en="min", zh="分钟"),
    "page.call": Text(en="Call", zh="调用"),
    "page.progress": Text(en="Progress", zh="进展"),
    "page.failure": Text(en="Failure", zh="失败"),
    "page.waiting": Text(en="Waiting", zh="等待"),
    "page.repeat": Text(en="Seen before", zh="已见过"),
    "page.spinning": Text(en="Spinning", zh="打转"),
    "page.prompt": Text(en="Human message", zh="用户消息"),
    "page.check-in": Text(en="Check-in", zh="提示"),
    "page.alarm": Text(en="Alarm", zh="警报"),
    "page.final": Text(en="Final level", zh="最终级别"),
    "page.verdict": Text(en="Verdict", zh="审查结论"),
    "page.resume": Text(en="Resume", zh="恢复"),
    "page.stall": Text(en="Reasoning only", zh="只有思考"),
    "page.exhausted": Text(en="Out of resumes", zh="恢复次数用完"),
    "page.working": Text(en="Working", zh="工作中"),
    "page.idle": Text(en="Turn ended", zh="本轮结束"),
    "page.silent": Text(en="No recent activity", zh="近期无活动"),
    "page.needs-you": Text(en="Needs you", zh="需要你"),
    "page.hint": Text(
        en="Select a mark for its evidence. Arrow keys move; Up and Down jump between reminders.",
        zh="选择标记可查看依据。左右键移动，上下键在提醒之间跳转。",
    ),
    "page.empty": Text(en="No sessions yet.", zh="还没有会话。"),
    "page.clipped": Text(en="Only the latest calls are drawn.", zh="只画出了最近的调用。"),
    "page.worst": Text(en="Only the worst sessions are drawn.", zh="只画出了最严重的会话。"),
    "page.notify": Text(en="Notify me", zh="通知我"),
    "page.connected": Text(en="Live", zh="实时"),
    "page.disconnected": Text(en="Disconnected, retrying", zh="连接已断开，正在重试"),
}

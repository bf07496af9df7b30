"""What only the CLI says. Hooks and the bundle are not burdened with it."""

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
    "log.sessions": Text(
        en="half or more of the messages could not be read in: {names}",
        zh="以下会话有一半或更多的消息无法读取：{names}",
    ),
    "log.not-text": Text(en="expected text, found {found}", zh="应为文本，实际是 {found}"),
    "log.bad-time": Text(en="the time {value} is out of range", zh="时间 {value} 超出范围"),
    "log.stray": Text(
        en="a message with no time, or another agent's", zh="消息没有时间，或属于另一个智能体"
    ),
    "log.long-line": Text(en="longer than {limit} MiB", zh="超过 {limit} MiB"),
    "log.many-values": Text(en="more than {limit} values", zh="超过 {limit} 个值"),
    "log.not-object": Text(en="not a JSON object", zh="不是 JSON 对象"),
    "log.unknown": Text(
        en="not a trace, nor a log of a known host (expected UTF-8 text with one "
        "JSON object a line, or SQLite)",
        zh="既不是轨迹文件，也不是已知宿主的日志（应为每行一个 JSON 对象的 UTF-8 文本，或 SQLite）",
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
    "replay.since": Text(
        en="--since takes a span such as 90m, 12h or 2d, or a date such as 2026-03-01T22:00, "
        "not {given}",
        zh="--since 需要 90m、12h、2d 这样的时长，或 2026-03-01T22:00 这样的日期，而不是 {given}",
    ),
    "replay.no-match": Text(en="No session matches.", zh="没有符合条件的会话。"),
    "replay.unwritten": Text(
        en="Nothing could be read, so {file} was not written",
        zh="没有读到任何内容，因此未写入 {file}",
    ),
    "replay.columns": Text(
        en="Session|Ending|Calls|Reminders|Spinning|Stalls|Brake|Project|Task",
        zh="会话|结局|调用|提醒|打转|中断|刹车|项目|任务",
    ),
    "replay.spins": Text(
        en="Costliest spins|Began|Cost|Outcome|Task", zh="代价最大的打转|开始|代价|结局|任务"
    ),
    "replay.cost": Text(en="{calls} calls, {minutes} min", zh="{calls} 次调用，{minutes} 分钟"),
    "replay.tokens": Text(en="{cost}, {tokens:,} tokens", zh="{cost}，{tokens:,} token"),
    "replay.cached": Text(en="{cost} (+{cached:,} cached)", zh="{cost}（另有 {cached:,} 缓存）"),
    "replay.would": Text(en="would have: {what}", zh="本会发出：{what}"),
    "replay.brake": Text(
        en="would have, at call {calls}, before {cost}",
        zh="本会在第 {calls} 次调用时刹车，其后 {cost}",
    ),
    "replay.braked": Text(en="stopped it at call {calls}", zh="已在第 {calls} 次调用时刹车"),
    "replay.braked-and": Text(
        en="stopped it at call {calls}, and then came {cost}",
        zh="已在第 {calls} 次调用时刹车，其后还有 {cost}",
    ),
    "replay.needs": Text(en="Needs you|Ending|When|Why|Project", zh="需要你|结局|时间|原因|项目"),
    "replay.more": Text(
        en="{count} more are not listed. --all lists them.",
        zh="另有 {count} 个未列出，可用 --all 查看。",
    ),
    "replay.endings": Text(
        en="Finished: {finished}. Need you: {urgent}.",
        zh="已完成 {finished} 个，需要你 {urgent} 个。",
    ),
    "replay.total": Text(
        en="Total: {sessions} session(s), {whole}. Spinning: {cost}.",
        zh="合计：{sessions} 个会话，{whole}。打转：{cost}。",
    ),
    "replay.fail-on": Text(
        en="--fail-on does not know “{given}”. It takes: {known}",
        zh="--fail-on 不认识“{given}”。可用的值：{known}",
    ),
    "replay.failed-on": Text(
        en="{count} session(s) ended as --fail-on names; {id} with {ending}",
        zh="有 {count} 个会话的结局属于 --fail-on 所列；{id} 为 {ending}",
    ),
    "replay.uncached": Text(
        en="The results could not be kept for the next run: {cause}",
        zh="无法保存结果供下次使用：{cause}",
    ),
    "replay.stopped": Text(
        en="The brake would have stopped {sessions} session(s), before {cost}.",
        zh="刹车本会停下 {sessions} 个会话，其后还有 {cost}。",
    ),
    "replay.triggers": Text(en="Trigger|Alarms|Check-ins", zh="触发器|警报|提示"),
    "replay.models": Text(
        en="Model|Turns|Ended with reasoning only", zh="模型|轮次|只有思考就结束"
    ),
    "wrote": Text(en="Wrote {file}", zh="已写入 {file}"),
    "live.serving": Text(
        en="Serving {url} (Ctrl+C stops it)", zh="正在提供 {url} （按 Ctrl+C 停止）"
    ),
    "live.unauthorized": Text(
        en="This link is out of date or incomplete. `ai-look-up live` prints a new link each time "
        "that it starts: open the one in its terminal.",
        zh="此链接已过期或不完整。`ai-look-up live` 每次启动都会打印新的链接，请打开终端中的那个。",
    ),
    "replay.will-ask": Text(
        en="This takes at most {count} requests to {model}, each with a masked digest.",
        zh="至多需要向 {model} 发送 {count} 次请求，每次包含一个会话的脱敏摘要。",
    ),
    "replay.go-on": Text(en="Send them?", zh="要发送吗？"),
    "replay.no-verdict": Text(en="No verdict: {cause}", zh="没有结论：{cause}"),
    "replay.asked": Text(
        en="Verdicts: {on_track} on-track, {drifting} drifting, {stuck} stuck. Failed: {failed}.",
        zh="审查结论：方向正确 {on_track}，偏离目标 {drifting}，卡住 {stuck}。失败 {failed} 次。",
    ),
    "replay.unasked": Text(
        en="The verdicts led to more reviews than were announced. Those {count} were not asked, "
        "and count as unanswered.",
        zh="审查结论引出了比预告更多的审查。这 {count} 次没有发送，按未回答计。",
    ),
    "config.host-default": Text(
        en="On {host} the default is {value}.", zh="在 {host} 上默认值为 {value}。"
    ),
    "replay.gave-up": Text(
        en="After {count} failures in a row, the rest was replayed with no reviewer.",
        zh="连续失败 {count} 次后，其余部分在没有审查者的情况下回放。",
    ),
    "dismiss.usage": Text(
        en="Give one of --always, --undo and --list. To dismiss an alarm for one session only, "
        "type /lookup-dismiss in that session.",
        zh="请指定 --always、--undo、--list 之一。若只想在某个会话中撤销，请在该会话中输入 "
        "/lookup-dismiss。",
    ),
    "dismiss.by-agent": Text(
        en="An agent's shell cannot dismiss an alarm. The user can, with /lookup-dismiss or in a "
        "terminal of their own.",
        zh="不能从智能体的 shell 撤销警报。用户可以用 /lookup-dismiss 或在自己的终端里撤销。",
    ),
    "dismiss.not-here": Text(
        en="No session of the project {folder} has such an alarm. Run this in the folder where "
        "the session began.",
        zh="项目 {folder} 的会话中没有这样的警报。请在会话开始时所在的文件夹中运行。",
    ),
    "sessions.ambiguous": Text(
        en="{count} sessions begin with {session}: {found}",
        zh="有 {count} 个会话以 {session} 开头：{found}",
    ),
    "sessions.none": Text(en="No session is recorded in {folder}", zh="{folder} 中没有会话记录"),
    "sessions.none-since": Text(
        en="No session in {folder} has been active since then",
        zh="{folder} 中没有在那之后活动过的会话",
    ),
    "sessions.since-one": Text(
        en="--since narrows the list of sessions, so give either that or a session's id.",
        zh="--since 用于筛选会话列表，不能与会话 id 同时使用。",
    ),
    "sessions.unknown": Text(
        en="No session {session} is recorded in {folder}. `ai-look-up status` lists them.",
        zh="{folder} 中没有会话 {session}。`ai-look-up status` 可列出所有会话。",
    ),
    "sessions.columns": Text(
        en="Session|State|Last seen|Calls|Level|Project|Task",
        zh="会话|状态|最近活动|调用|级别|项目|任务",
    ),
    "config.usage": Text(
        en="Usage: ai-look-up config [get KEY | set KEY VALUE | unset KEY] [--user]",
        zh="用法：ai-look-up config [get KEY | set KEY VALUE | unset KEY] [--user]",
    ),
    "config.replaced": Text(
        en="It replaces {value}. To add to a list, give the whole of it.",
        zh="它替换了 {value}。若要追加，请给出完整的列表。",
    ),
    "night.unwatched": Text(
        en="Not started, since it would not be watched. {why}", zh="未启动，因为它不会被看护。{why}"
    ),
    "night.no-plugin": Text(
        en="The plugin is not installed for {host}.", zh="尚未为 {host} 安装本插件。"
    ),
    "night.undone": Text(
        en="{what} keeps the plugin or the night from {host}. Leave it out.",
        zh="{what} 会使 {host} 不加载本插件或收不到夜间设置。请去掉它。",
    ),
    "night.no-program": Text(en="There is no program {program}.", zh="找不到程序 {program}。"),
    "night.stray": Text(
        en="“{word}” belongs to no option. Put a check of several words in quotes.",
        zh="“{word}” 不属于任何选项。由多个词组成的检查命令请加引号。",
    ),
    "night.may-sleep": Text(
        en="Missing: a way to keep this machine awake. See that it does not sleep.",
        zh="缺少让本机保持唤醒的办法：请确保它不会休眠。",
    ),
    "night.no-wait": Text(
        en="Missing: a way to resume it after a limit, because of {what}. You are told instead.",
        zh="由于 {what}，遇到限额后无法恢复它，届时会改为通知你。",
    ),
    "night.no-ending": Text(
        en="Missing: a review of how the turn ends, since this run does not wait for plugins.",
        zh="缺少对本轮结尾的审阅：这种运行方式不会等待插件。",
    ),
    "night.cancelled": Text(en="Cancelled.", zh="已取消。"),
    "night.refused": Text(
        en="Ended the command, since its prompts are all refused or fail at once.",
        zh="已结束该命令，因为它的提示全都被拒绝或立即失败。",
    ),
    "night.overdue": Text(
        en="Ended the command, since the hours are up.", zh="已结束该命令，因为时长已用完。"
    ),
    "night.signal": Text(en="The command was stopped by {name}.", zh="该命令被 {name} 终止。"),
    "night.failed": Text(
        en="The command exited with {status}.", zh="该命令的退出状态是 {status}。"
    ),
    "night.no-session": Text(
        en="No watched session appeared. Run `ai-look-up doctor`.",
        zh="没有出现任何受看护的会话。请运行 `ai-look-up doctor`。",
    ),
    "night.session": Text(en="Session {session}: {text}", zh="会话 {session}：{text}"),
    "night.more": Text(
        en="`ai-look-up status` lists {count} more.", zh="另有 {count} 个，见 `ai-look-up status`。"
    ),
    "build.occupied": Text(
        en="{folder} holds other files. Name a new or empty folder.",
        zh="{folder} 中有其他文件。请指定一个新的或空的文件夹。",
    ),
}

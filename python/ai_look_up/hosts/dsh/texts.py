"""What is said only on DSH. The plugin loads TEXTS, and the rest goes to the browser."""

from ...spec.base import Text, words

TEXTS = {
    "hint.review": Text(en="[a question for the agent]", zh="[想问智能体的问题]"),
    "hint.none": Text(en="(press Enter)", zh="（按回车）"),
    "row.alarms": Text(
        en="{alarms} in this turn. The latest: {evidence}",
        zh="本轮有 {alarms}。最近一次：{evidence}",
    ),
    "row.verdict": Text(
        en="The reviewer's verdict: {verdict}. {reason}\nIt suggests: {suggestion}",
        zh="审查结论：{verdict}。{reason}\n它建议：{suggestion}",
    ),
    "row.no-verdict": Text(
        en="The reviewer gave no verdict: {error}", zh="审查者没有给出结论：{error}"
    ),
    "settings.continuer": Text(
        en="{name} belongs to DSH's {row} row: set it in that row's config, in "
        "$DSH_HOME/profiles/PROFILE/cordis.patch.yml.",
        zh="{name} 属于 DSH 的 {row} 行：请在 $DSH_HOME/profiles/PROFILE/cordis.patch.yml 中"
        "该行的 config 里设置。",
    ),
    "log.no-header": Text(
        en="a DSH log without its first line, the session's header",
        zh="是 DSH 日志，但缺少第一行的会话头",
    ),
    "doctor.duplicate": Text(
        en="The stand-alone continuer is installed too, under the same row id: {folder}",
        zh="同时安装了独立的续跑插件，且行 id 相同：{folder}",
    ),
    "doctor.duplicate.fix": Text(
        en="Run `dsh plugin --profile {profile} remove dsh-stalled-turn-continue`.",
        zh="运行 `dsh plugin --profile {profile} remove dsh-stalled-turn-continue`。",
    ),
    "continue.watching": Text(
        en="watching; grace={graceMs}ms cooldown={cooldownMs}ms maxConsecutive={maxConsecutive}",
        zh="监视中；grace={graceMs}ms cooldown={cooldownMs}ms maxConsecutive={maxConsecutive}",
    ),
    "route.unknown": Text(en="no such {what}", zh="没有这个 {what}"),
}

CONTINUER_TITLE = Text(en="Stalled Turn Continue", zh="停顿自动继续")
CONTINUER_DESCRIPTION = Text(
    en="Resumes a turn that ended with reasoning, an announcement or a call written as text.",
    zh="一轮对话只有思考、只预告了下一步或把调用写成文本就结束时，让智能体继续。",
)

BROWSER = {
    "failed": Text(en="DSH did not take that: {error}", zh="DSH 未能处理：{error}"),
    "is.unloaded": Text(en="This session is not running", zh="本会话未在运行"),
    "dock.problems": Text(en="Problems: {count}", zh="问题：{count}"),
    "dock.dismiss": Text(en="False alarm", zh="这是误报"),
    "dock.dismiss-always": Text(en="Always, in this project", zh="本项目始终如此"),
    "dock.details": Text(en="Details", zh="详情"),
    "dock.reminder": Text(en="The latest reminder", zh="最近一条提醒"),
    "dock.status": Text(en="This session", zh="本会话"),
    "dock.resuming": Text(en="{why} Resuming in {seconds} s.", zh="{why}{seconds} 秒后恢复。"),
    "dock.reasoning": Text(en="The turn ended with reasoning only.", zh="本轮只有思考就结束了。"),
    "dock.text-call": Text(
        en="A call was written as text, and did not run.", zh="有一次调用被写成了文本，没有执行。"
    ),
    "dock.announced": Text(
        en="The agent announced a step, and stopped.", zh="智能体预告了下一步就停下了。"
    ),
    "dock.no-resume": Text(en="Do not resume", zh="不要恢复"),
    "dock.reviewing": Text(en="The reviewer's verdict is on its way.", zh="正在等待审查结论。"),
    "dock.no-review": Text(en="Do not wait", zh="不再等待"),
    "card.scope": Text(en="Settings for", zh="设置范围"),
    "card.everywhere": Text(en="All projects", zh="所有项目"),
    "card.reset": Text(en="Reset", zh="重置"),
    "card.user-only": Text(en="A project cannot set it.", zh="项目不能设置此项。"),
    "card.list": Text(
        en="Separate with commas, or give a JSON list.", zh="用逗号分隔，或填写 JSON 列表。"
    ),
    "card.command": Text(
        en="Type it as in a shell. Only its program is shown afterwards.",
        zh="按 shell 中的写法填写。之后只显示程序名。",
    ),
    "card.key-set": Text(en="Set (hidden)", zh="已设置（已隐藏）"),
    "card.key-unset": Text(en="Not set", zh="未设置"),
    "card.key-where": Text(
        en="To set it, run: ai-look-up config set llm_api_key --user",
        zh="设置方法：运行 ai-look-up config set llm_api_key --user",
    ),
    "group.general": Text(en="General", zh="常规"),
    "group.night": Text(en="For a night", zh="过夜运行"),
    "group.resuming": Text(en="Resuming", zh="恢复"),
    "card.others": Text(en="All other settings", zh="其他所有设置"),
    "label.night": Text(en="Night: I am away", zh="夜间模式：我不在"),
    "label.budget_tokens": Text(en="A budget of tokens", zh="token 预算"),
    "label.budget_calls": Text(en="A budget of calls", zh="调用次数预算"),
    "label.budget_hours": Text(en="A budget of hours", zh="时长预算（小时）"),
    "label.check": Text(en="A required check", zh="必需的检查"),
    "label.stop_after_calls": Text(en="The brake: stop a stuck agent", zh="刹车：停下卡住的智能体"),
    "label.notify_command": Text(en="The notice: how to reach you", zh="通知：如何联系你"),
    "label.notify_on": Text(en="When to tell me", zh="何时通知我"),
    "label.silence_minutes": Text(en="Minutes of silence before a notice", zh="沉默多少分钟后通知"),
    "label.llm_review": Text(en="Ask for a second opinion", zh="征求第二意见"),
    "group.triggers": Text(en="Triggers", zh="触发条件"),
    "group.reviewer": Text(en="Reviewer", zh="审查者"),
    "group.clock": Text(en="Clock", zh="报时"),
}

CHOICES = {
    "unwatched": Text(en="Not watched", zh="未受监视"),
    "limit": Text(en="Waiting out a limit", zh="等待限额恢复"),
    "auto": Text(en="As my prompts", zh="跟随我的提问"),
    "en": Text(en="English", zh="英文"),
    "zh": Text(en="Chinese", zh="中文"),
    "low": Text(en="Low", zh="低"),
    "normal": Text(en="Normal", zh="中"),
    "high": Text(en="High", zh="高"),
    "exact-repeat": Text(en="The same command", zh="重复同一命令"),
    "similar-repeat": Text(en="Similar commands", zh="重复相似命令"),
    "failure-loop": Text(en="Failures in a row", zh="连续失败"),
    "long-idle": Text(en="A long time with no change", zh="长时间没有改动"),
    "dense-idle": Text(en="Many calls with no change", zh="多次调用没有改动"),
    "short-cycle": Text(en="A cycle of calls", zh="循环调用"),
    "same-error": Text(en="The same error", zh="同样的错误"),
    "same-result": Text(en="The same output", zh="同样的输出"),
    "revert-loop": Text(en="Edits that are undone", zh="改了又改回"),
    "reread": Text(en="Reading again", zh="反复读取"),
    "no-progress": Text(en="Little progress", zh="进展甚微"),
    "repeated-text": Text(en="The same message", zh="重复同样的话"),
    "looping-reply": Text(en="A reply that loops", zh="回复原地打转"),
    "compaction-loop": Text(en="Repeated compaction", zh="反复压缩上下文"),
    "earlier-attempts": Text(en="An earlier attempt's failure", zh="重蹈此前的失败"),
}
CHOICES_WORDED_BY = {"notify_on": "state", "resume_on": "dock"}
"""The texts that already word a setting's choices. CHOICES has the rest, or the build fails."""

SETTING_GROUPS = {
    "night": words(
        "night budget_tokens budget_calls budget_hours check stop_after_calls notify_command "
        "notify_on silence_minutes llm_review"
    ),
    "general": words("enabled language sensitivity show_to_user journal"),
    "resuming": words("auto_continue resume_on"),
    "triggers": [],
    "reviewer": words(
        "llm_api_key llm_api_base llm_model llm_timeout_sec max_reviews drift_check "
        "deliver_review watch_daily_cap"
    ),
    "clock": words("clock_tick clock_tick_minutes clock_tick_max_minutes"),
}
"""The first leads the card, with a label for each setting. The others are folded."""

SETTINGS_IN_CHINESE = {
    "enabled": "是否监视、提醒和恢复。",
    "language": "提醒和命令输出所用的语言。auto 跟随你的提问。",
    "sensitivity": "no-progress 发出警报的灵敏程度。",
    "repeat_cmd_count": "相同或相似的 shell 命令出现几次算作重复。",
    "repeat_window": "比较最近多少条 shell 命令。若 repeat_cmd_count 更大，则以它为准。",
    "fail_streak_threshold": "连续失败几次算作失败循环。",
    "long_run_minutes": "没有改动、也没有用户消息多少分钟后触发 long-idle。",
    "call_nudge_interval": "没有改动、也没有提醒多少次调用后触发 dense-idle。",
    "evidence": "由调用结果决定如何提醒。关闭后，五个基本触发条件只按次数报警。",
    "disabled_triggers": "永不触发的条件。",
    "pollers": "无论多久都视为有意等待的工具名或命令片段。",
    "cooldown_sec": "两次询问之间的最短秒数。不会推迟警报或某个条件的首次触发。",
    "max_reminders": "同一次打转最多发出几次警报。到最终级别时仍会通知你。",
    "escalate_after_reminders": "同一次打转最早在第几次警报时到达最终级别。",
    "stop_after_calls": "到最终级别后，同一次打转再白费多少次调用就结束本轮。0 表示从不。",
    "notify_command": "智能体需要你介入时运行的程序及其参数。消息从标准输入传入。",
    "night": "你不在：刹车、审查者和所有通知都会开启，遇到限额会等待。",
    "budget_tokens": "用掉多少 token 后停止，不计缓存读取。0 表示不限。",
    "budget_calls": "调用工具多少次后停止。0 表示不限。",
    "budget_hours": "按时钟过去多少小时后停止。0 表示不限。",
    "check": "修改了文件的一轮结束之前，智能体必须运行并通过的命令。",
    "show_to_user": "请智能体用一句话提到警报。",
    "clock_tick": "智能体独自工作时，告诉它真实时间。",
    "clock_tick_minutes": "第一次报时的间隔。之后每次加倍。",
    "clock_tick_max_minutes": "报时的最长间隔。",
    "auto_continue": "恢复没做完就结束的一轮。",
    "resume_on": "恢复哪几种没做完的轮次。",
    "notify_on": "哪些事件会运行 notify_command。",
    "silence_minutes": "提问无人答复或毫无动静多少分钟后通知你。",
    "llm_review": "就提醒和存疑的工作请模型给出第二意见。",
    "llm_api_key": "llm_api_base 的密钥，不会发往别处。",
    "llm_api_base": "钩子的审查者和监视进程所用的 OpenAI 兼容接口，须同时设置 llm_model。",
    "llm_model": "llm_api_base 上的模型。没有接口和密钥时，指宿主自行审查所用的模型。",
    "llm_timeout_sec": "钩子的审查者和监视进程等待一次回复的秒数。",
    "max_reviews": "每个智能体或子智能体最多审查几次。未设置时随调用次数增长。",
    "drift_check": "长时间没有任何触发时也进行审查。",
    "deliver_review": "到最终级别时，向 `ai-look-up watch` 提交审查请求。",
    "watch_daily_cap": "监视进程每天最多处理的请求数。",
    "journal": "保存 `ai-look-up live` 所显示的活动日志，并记住失败的尝试。",
}
"""The English is each setting's own description."""

// Generated from bundle_templates/client.ui.js.j2 and bundle_templates/browser/. Do not edit.
window.__ModuleLoader__.load({
  id: 'ai-look-up',
  chunk: 'client.ui.js',
  factory(require) {
const SPEC = {
  "name": "ai-look-up",
  "route": "/api/ai-look-up",
  "pollMs": 1000,
  "style": "/* Colours and measures are DSH's own tokens, so both themes follow the host. */ .lookup-dock { --lookup-inset: calc(4 * var(--dsh-composer-dock-inset)); --lookup-tone: var(--dsw-alias-state-success-primary); box-sizing: border-box; width: calc(100% - 2 * var(--dsh-composer-side-clearance) - var(--lookup-inset)); max-width: calc(var(--dsh-composer-card-max-width) - var(--lookup-inset)); margin: 0 auto; padding: 4px 5px 4px 12px; border-radius: var(--dsw-radius-md); color: var(--dsw-alias-label-primary); font-size: 13px; line-height: 20px; &[data-quiet=\"false\"] { background: var(--dsw-specific-menu); backdrop-filter: var(--dsw-menu-backdrop-filter); box-shadow: var(--dsw-elevation-panel); } &[data-quiet=\"true\"] { padding-block: 0; color: var(--dsw-alias-label-tertiary); font-size: 12px; } &[data-condition=\"off\"], &[data-condition=\"unloaded\"] { --lookup-tone: var(--dsw-alias-label-caption); } &[data-condition=\"alarm\"] { --lookup-tone: var(--dsw-alias-state-warn-primary); } &[data-urgent=\"true\"] { --lookup-tone: var(--dsw-alias-state-error-primary); .lookup-state { color: var(--lookup-tone); } } } .lookup-line { display: flex; align-items: center; gap: 8px; min-height: 28px; button { flex: none; } } .lookup-heading { display: flex; flex: 1; flex-wrap: wrap; gap: 0 8px; } .lookup-pending { flex-wrap: wrap; gap: 4px 8px; margin: 0 3px 4px 16px; .lookup-grow { flex: 1 1 240px; max-height: 80px; overflow: auto; overflow-wrap: anywhere; color: var(--dsw-alias-label-secondary); white-space: pre-line; } } .lookup-actions { display: flex; flex-wrap: wrap; gap: 4px 8px; } .lookup-dot { flex: none; width: 8px; height: 8px; border-radius: 50%; background: var(--lookup-tone); } .lookup-name { flex: none; font-weight: 500; } .lookup-toggle { display: grid; place-items: center; width: 28px; height: 28px; padding: 0; border: 0; border-radius: 50%; background: none; color: var(--dsw-alias-label-tertiary); cursor: pointer; &:hover { background: var(--dsw-alias-interactive-bg-hover); } } .lookup-details { max-height: 30vh; margin: 4px 8px 4px 0; overflow: auto; border-top: 1px solid var(--dsw-alias-border-l2); h4 { margin: 8px 0 0; font: inherit; font-weight: 500; } p { margin: 4px 0; overflow-wrap: anywhere; color: var(--dsw-alias-label-secondary); white-space: pre-wrap; } } .lookup-card { color: var(--dsw-alias-label-primary); font-size: 13px; line-height: 20px; h4 { margin: 24px 0 0; font-size: 14px; font-weight: 500; } summary { margin-top: 24px; cursor: pointer; font-size: 14px; font-weight: 500; } select, input[type=\"text\"] { box-sizing: border-box; width: 200px; height: 32px; padding: 0 10px; border: 1px solid var(--dsw-alias-border-l3); border-radius: var(--dsw-radius-md); background: var(--dsw-alias-bg-layer-1); color: inherit; font: inherit; &:disabled { opacity: 0.5; } } } .lookup-setting { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 12px; padding: 10px 0; border-bottom: 1px solid var(--dsw-alias-border-l1); } .lookup-about { flex: 1 1 200px; min-width: 0; b { font-weight: 500; } code { font-size: 11px; } p { margin: 0; overflow-wrap: anywhere; color: var(--dsw-alias-label-tertiary); font-size: 12px; } } .lookup-layer { margin-left: 8px; padding: 1px 6px; border-radius: 6px; background: var(--dsw-alias-interactive-bg-hover); color: var(--dsw-alias-label-secondary); font-size: 11px; } .lookup-choices { display: flex; flex: 1 0 100%; flex-wrap: wrap; gap: 4px 16px; label { display: flex; align-items: center; gap: 4px; } } .lookup-outcome { flex: 1 0 100%; margin: 0; overflow-wrap: anywhere; color: var(--dsw-alias-label-secondary); font-size: 12px; white-space: pre-line; } .lookup-error { color: var(--dsw-alias-state-error-primary); }",
  "texts": {
    "en": {
      "language": "en",
      "is.off": "Switched off",
      "is.watching": "Watching, no alarm",
      "is.alarm": "Alarm {level} of {final_level}",
      "is.final": "Final level: the agent needs you",
      "is.brake": "Stopped by the brake, needs you",
      "is.exhausted": "Out of resumes, needs you",
      "is.child": "A subagent needs you",
      "term.alarm": "alarm",
      "term.check-in": "check-in",
      "term.reviewer": "reviewer",
      "term.watcher": "watcher",
      "term.on-track": "on-track",
      "term.drifting": "drifting",
      "term.stuck": "stuck",
      "term.default": "default",
      "term.user": "user",
      "term.named": "named project",
      "term.row": "row",
      "term.project": "project",
      "term.env": "env",
      "term.night": "night",
      "term.session": "session",
      "term.done": "done",
      "term.asks": "asks",
      "term.gave-up": "gave up",
      "term.stopped-short": "stopped short",
      "state.budget": "Out of budget",
      "is.budget": "Out of budget, needs you",
      "state.off": "Off",
      "state.idle": "Idle",
      "state.working": "Working",
      "state.finished": "Finished",
      "state.alarm": "Spinning",
      "state.final": "Final level",
      "state.child": "Subagent stuck",
      "state.brake": "Stopped by the brake",
      "state.cancelled": "Cancelled",
      "state.stalled": "Stopped mid-thought",
      "state.exhausted": "Out of resumes",
      "state.unverified": "Unverified",
      "state.blocked": "Blocked",
      "state.error": "Error",
      "state.waiting": "Waiting for you",
      "state.silent": "Silent",
      "state.joint": ". ",
      "failed": "DSH did not take that: {error}",
      "is.unloaded": "This session is not running",
      "dock.problems": "Problems: {count}",
      "dock.dismiss": "False alarm",
      "dock.dismiss-always": "Always, in this project",
      "dock.details": "Details",
      "dock.reminder": "The latest reminder",
      "dock.status": "This session",
      "dock.resuming": "{why} Resuming in {seconds} s.",
      "dock.reasoning": "The turn ended with reasoning only.",
      "dock.text-call": "A call was written as text, and did not run.",
      "dock.announced": "The agent announced a step, and stopped.",
      "dock.no-resume": "Do not resume",
      "dock.reviewing": "The reviewer's verdict is on its way.",
      "dock.no-review": "Do not wait",
      "card.scope": "Settings for",
      "card.everywhere": "All projects",
      "card.reset": "Reset",
      "card.user-only": "A project cannot set it.",
      "card.list": "Separate with commas, or give a JSON list.",
      "card.command": "Type it as in a shell. Only its program is shown afterwards.",
      "card.key-set": "Set (hidden)",
      "card.key-unset": "Not set",
      "card.key-where": "To set it, run: ai-look-up config set llm_api_key --user",
      "group.general": "General",
      "group.night": "For a night",
      "group.resuming": "Resuming",
      "card.others": "All other settings",
      "label.stop_after_calls": "The brake: stop a stuck agent",
      "label.notify_command": "The notice: how to reach you",
      "label.notify_on": "When to tell me",
      "label.silence_minutes": "Minutes of silence before a notice",
      "label.llm_review": "Ask for a second opinion",
      "group.triggers": "Triggers",
      "group.reviewer": "Reviewer",
      "group.clock": "Clock",
      "title": "AI Look Up",
      "choice.language.auto": "As my prompts",
      "choice.language.en": "English",
      "choice.language.zh": "Chinese",
      "choice.sensitivity.low": "Low",
      "choice.sensitivity.normal": "Normal",
      "choice.sensitivity.high": "High",
      "choice.disabled_triggers.exact-repeat": "The same command",
      "choice.disabled_triggers.similar-repeat": "Similar commands",
      "choice.disabled_triggers.failure-loop": "Failures in a row",
      "choice.disabled_triggers.long-idle": "A long time with no change",
      "choice.disabled_triggers.dense-idle": "Many calls with no change",
      "choice.disabled_triggers.short-cycle": "A cycle of calls",
      "choice.disabled_triggers.same-error": "The same error",
      "choice.disabled_triggers.same-result": "The same output",
      "choice.disabled_triggers.revert-loop": "Edits that are undone",
      "choice.disabled_triggers.reread": "Reading again",
      "choice.disabled_triggers.no-progress": "Little progress",
      "choice.disabled_triggers.repeated-text": "The same message",
      "choice.disabled_triggers.looping-reply": "A reply that loops",
      "choice.disabled_triggers.compaction-loop": "Repeated compaction",
      "choice.disabled_triggers.earlier-attempts": "An earlier attempt's failure",
      "choice.notify_on.final": "Final level",
      "choice.notify_on.brake": "Stopped by the brake",
      "choice.notify_on.budget": "Out of budget",
      "choice.notify_on.limit": "limit",
      "choice.notify_on.exhausted": "Out of resumes",
      "choice.notify_on.unwatched": "Not watched",
      "choice.notify_on.unverified": "Unverified",
      "choice.notify_on.blocked": "Blocked",
      "choice.notify_on.stalled": "Stopped mid-thought",
      "choice.notify_on.error": "Error",
      "choice.notify_on.waiting": "Waiting for you",
      "choice.notify_on.silent": "Silent",
      "choice.notify_on.finished": "Finished",
      "choice.resume_on.reasoning": "The turn ended with reasoning only.",
      "choice.resume_on.text-call": "A call was written as text, and did not run.",
      "choice.resume_on.announced": "The agent announced a step, and stopped.",
      "setting.enabled": "Watch, remind and resume at all.",
      "setting.language": "Language of reminders and command output. auto follows the user's prompts.",
      "setting.repeat_cmd_count": "How many identical or similar shell commands make a repeat.",
      "setting.repeat_window": "How many of the latest shell commands are compared. repeat_cmd_count, if that is more.",
      "setting.fail_streak_threshold": "How many failures in a row make a failure loop.",
      "setting.long_run_minutes": "Minutes without a modification or a human message before long-idle.",
      "setting.call_nudge_interval": "Calls without a modification or a reminder before dense-idle.",
      "setting.evidence": "Let results decide how a trigger speaks. Off: the five basic triggers alarm by count.",
      "setting.sensitivity": "How readily no-progress alarms.",
      "setting.disabled_triggers": "Triggers that never fire.",
      "setting.pollers": "Tool names, or pieces of commands, that are a deliberate wait however long it takes.",
      "setting.cooldown_sec": "Least time between check-ins. It never delays an alarm or a trigger's first firing.",
      "setting.max_reminders": "Most alarms for one spin. The person is still told of its final level.",
      "setting.escalate_after_reminders": "Which alarm of one spin is the final level, at the earliest.",
      "setting.stop_after_calls": "End the turn after so many more wasted calls of a spin at the final level. 0 is off.",
      "setting.night": "You are away: the brake, the reviewer and every notice are on, and limits are waited out.",
      "setting.budget_tokens": "Stop after so many tokens, not counting cache reads. 0 is no limit.",
      "setting.budget_calls": "Stop after so many tool calls. 0 is no limit.",
      "setting.budget_hours": "Stop after so many hours by the clock. 0 is no limit.",
      "setting.check": "A command that the agent must run, and see pass, before it ends a turn that changed files.",
      "setting.notify_command": "A program and its arguments, run when the agent needs you. It gets a message on stdin.",
      "setting.notify_on": "The events for which notify_command is run.",
      "setting.silence_minutes": "Minutes with no answer to a question, or with nothing happening, before you are told.",
      "setting.show_to_user": "Ask the agent to mention an alarm in one line.",
      "setting.clock_tick": "Give the agent the real time while it works alone.",
      "setting.clock_tick_minutes": "The first gap between clock ticks. Each later gap doubles.",
      "setting.clock_tick_max_minutes": "The longest gap between clock ticks.",
      "setting.auto_continue": "Resume a turn that ends unfinished.",
      "setting.resume_on": "The kinds of unfinished turn that are resumed.",
      "setting.llm_review": "Ask a model for a second opinion on reminders and doubtful work.",
      "setting.llm_api_key": "Key for llm_api_base. It is sent nowhere else.",
      "setting.llm_api_base": "OpenAI-compatible endpoint for the hooks' reviewer and the watcher. It needs llm_model.",
      "setting.llm_model": "Model at llm_api_base. With no endpoint and no key, the model of a host's own review.",
      "setting.llm_timeout_sec": "How long the hooks' reviewer and the watcher wait for one reply.",
      "setting.max_reviews": "Most reviews for one agent or subagent. While it is not set, it grows with the calls.",
      "setting.drift_check": "Also review a long stretch in which nothing triggered.",
      "setting.deliver_review": "At the final level, file a request for ai-look-up watch.",
      "setting.watch_daily_cap": "Most requests that the watcher takes on in one day.",
      "setting.journal": "Keep the activity journal that ai-look-up live shows, and remember failed attempts."
    },
    "zh": {
      "language": "zh",
      "is.off": "已关闭",
      "is.watching": "监视中，没有警报",
      "is.alarm": "警报 {level}/{final_level}",
      "is.final": "最终级别：智能体需要你介入",
      "is.brake": "已刹车，需要你处理",
      "is.exhausted": "恢复次数已用完，需要你处理",
      "is.child": "有子智能体需要你介入",
      "term.alarm": "警报",
      "term.check-in": "询问",
      "term.reviewer": "审查者",
      "term.watcher": "监视进程",
      "term.on-track": "方向正确",
      "term.drifting": "偏离目标",
      "term.stuck": "卡住",
      "term.default": "默认",
      "term.user": "用户",
      "term.named": "指定项目",
      "term.row": "配置行",
      "term.project": "项目",
      "term.env": "环境变量",
      "term.night": "夜间",
      "term.session": "会话",
      "term.done": "已完成",
      "term.asks": "在提问",
      "term.gave-up": "已放弃",
      "term.stopped-short": "半途停下",
      "state.budget": "预算用尽",
      "is.budget": "预算用尽，等待你处理",
      "state.off": "已关闭",
      "state.idle": "空闲",
      "state.working": "工作中",
      "state.finished": "已完成",
      "state.alarm": "打转中",
      "state.final": "最终级别",
      "state.child": "子智能体卡住",
      "state.brake": "已被刹车停下",
      "state.cancelled": "已取消",
      "state.stalled": "思考到一半停下",
      "state.exhausted": "恢复次数用完",
      "state.unverified": "未通过验证",
      "state.blocked": "受阻",
      "state.error": "出错",
      "state.waiting": "等待你答复",
      "state.silent": "没有动静",
      "state.joint": "。",
      "failed": "DSH 未能处理：{error}",
      "is.unloaded": "本会话未在运行",
      "dock.problems": "问题：{count}",
      "dock.dismiss": "这是误报",
      "dock.dismiss-always": "本项目始终如此",
      "dock.details": "详情",
      "dock.reminder": "最近一条提醒",
      "dock.status": "本会话",
      "dock.resuming": "{why}{seconds} 秒后恢复。",
      "dock.reasoning": "本轮只有思考就结束了。",
      "dock.text-call": "有一次调用被写成了文本，没有执行。",
      "dock.announced": "智能体预告了下一步就停下了。",
      "dock.no-resume": "不要恢复",
      "dock.reviewing": "正在等待审查结论。",
      "dock.no-review": "不再等待",
      "card.scope": "设置范围",
      "card.everywhere": "所有项目",
      "card.reset": "重置",
      "card.user-only": "项目不能设置此项。",
      "card.list": "用逗号分隔，或填写 JSON 列表。",
      "card.command": "按 shell 中的写法填写。之后只显示程序名。",
      "card.key-set": "已设置（已隐藏）",
      "card.key-unset": "未设置",
      "card.key-where": "设置方法：运行 ai-look-up config set llm_api_key --user",
      "group.general": "常规",
      "group.night": "过夜运行",
      "group.resuming": "恢复",
      "card.others": "其他所有设置",
      "label.stop_after_calls": "刹车：停下卡住的智能体",
      "label.notify_command": "通知：如何联系你",
      "label.notify_on": "何时通知我",
      "label.silence_minutes": "沉默多少分钟后通知",
      "label.llm_review": "征求第二意见",
      "group.triggers": "触发条件",
      "group.reviewer": "审查者",
      "group.clock": "报时",
      "title": "AI 抬头看路",
      "choice.language.auto": "跟随我的提问",
      "choice.language.en": "英文",
      "choice.language.zh": "中文",
      "choice.sensitivity.low": "低",
      "choice.sensitivity.normal": "中",
      "choice.sensitivity.high": "高",
      "choice.disabled_triggers.exact-repeat": "重复同一命令",
      "choice.disabled_triggers.similar-repeat": "重复相似命令",
      "choice.disabled_triggers.failure-loop": "连续失败",
      "choice.disabled_triggers.long-idle": "长时间没有改动",
      "choice.disabled_triggers.dense-idle": "多次调用没有改动",
      "choice.disabled_triggers.short-cycle": "循环调用",
      "choice.disabled_triggers.same-error": "同样的错误",
      "choice.disabled_triggers.same-result": "同样的输出",
      "choice.disabled_triggers.revert-loop": "改了又改回",
      "choice.disabled_triggers.reread": "反复读取",
      "choice.disabled_triggers.no-progress": "进展甚微",
      "choice.disabled_triggers.repeated-text": "重复同样的话",
      "choice.disabled_triggers.looping-reply": "回复原地打转",
      "choice.disabled_triggers.compaction-loop": "反复压缩上下文",
      "choice.disabled_triggers.earlier-attempts": "重蹈此前的失败",
      "choice.notify_on.final": "最终级别",
      "choice.notify_on.brake": "已被刹车停下",
      "choice.notify_on.budget": "预算用尽",
      "choice.notify_on.limit": "limit",
      "choice.notify_on.exhausted": "恢复次数用完",
      "choice.notify_on.unwatched": "未受监视",
      "choice.notify_on.unverified": "未通过验证",
      "choice.notify_on.blocked": "受阻",
      "choice.notify_on.stalled": "思考到一半停下",
      "choice.notify_on.error": "出错",
      "choice.notify_on.waiting": "等待你答复",
      "choice.notify_on.silent": "没有动静",
      "choice.notify_on.finished": "已完成",
      "choice.resume_on.reasoning": "本轮只有思考就结束了。",
      "choice.resume_on.text-call": "有一次调用被写成了文本，没有执行。",
      "choice.resume_on.announced": "智能体预告了下一步就停下了。",
      "setting.enabled": "是否监视、提醒和恢复。",
      "setting.language": "提醒和命令输出所用的语言。auto 跟随你的提问。",
      "setting.repeat_cmd_count": "相同或相似的 shell 命令出现几次算作重复。",
      "setting.repeat_window": "比较最近多少条 shell 命令。若 repeat_cmd_count 更大，则以它为准。",
      "setting.fail_streak_threshold": "连续失败几次算作失败循环。",
      "setting.long_run_minutes": "没有改动、也没有用户消息多少分钟后触发 long-idle。",
      "setting.call_nudge_interval": "没有改动、也没有提醒多少次调用后触发 dense-idle。",
      "setting.evidence": "由调用结果决定如何提醒。关闭后，五个基本触发条件只按次数报警。",
      "setting.sensitivity": "no-progress 发出警报的灵敏程度。",
      "setting.disabled_triggers": "永不触发的条件。",
      "setting.pollers": "无论多久都视为有意等待的工具名或命令片段。",
      "setting.cooldown_sec": "两次询问之间的最短秒数。不会推迟警报或某个条件的首次触发。",
      "setting.max_reminders": "同一次打转最多发出几次警报。到最终级别时仍会通知你。",
      "setting.escalate_after_reminders": "同一次打转最早在第几次警报时到达最终级别。",
      "setting.stop_after_calls": "到最终级别后，同一次打转再白费多少次调用就结束本轮。0 表示从不。",
      "setting.night": "You are away: the brake, the reviewer and every notice are on, and limits are waited out.",
      "setting.budget_tokens": "Stop after so many tokens, not counting cache reads. 0 is no limit.",
      "setting.budget_calls": "Stop after so many tool calls. 0 is no limit.",
      "setting.budget_hours": "Stop after so many hours by the clock. 0 is no limit.",
      "setting.check": "A command that the agent must run, and see pass, before it ends a turn that changed files.",
      "setting.notify_command": "智能体需要你介入时运行的程序及其参数。消息从标准输入传入。",
      "setting.notify_on": "哪些事件会运行 notify_command。",
      "setting.silence_minutes": "提问无人答复或毫无动静多少分钟后通知你。",
      "setting.show_to_user": "请智能体用一句话提到警报。",
      "setting.clock_tick": "智能体独自工作时，告诉它真实时间。",
      "setting.clock_tick_minutes": "第一次报时的间隔。之后每次加倍。",
      "setting.clock_tick_max_minutes": "报时的最长间隔。",
      "setting.auto_continue": "恢复没做完就结束的一轮。",
      "setting.resume_on": "恢复哪几种没做完的轮次。",
      "setting.llm_review": "就提醒和存疑的工作请模型给出第二意见。",
      "setting.llm_api_key": "llm_api_base 的密钥，不会发往别处。",
      "setting.llm_api_base": "钩子的审查者和监视进程所用的 OpenAI 兼容接口，须同时设置 llm_model。",
      "setting.llm_model": "llm_api_base 上的模型。没有接口和密钥时，指宿主自行审查所用的模型。",
      "setting.llm_timeout_sec": "钩子的审查者和监视进程等待一次回复的秒数。",
      "setting.max_reviews": "每个智能体或子智能体最多审查几次。未设置时随调用次数增长。",
      "setting.drift_check": "长时间没有任何触发时也进行审查。",
      "setting.deliver_review": "到最终级别时，向 ai-look-up watch 提交审查请求。",
      "setting.watch_daily_cap": "监视进程每天最多处理的请求数。",
      "setting.journal": "保存 ai-look-up live 所显示的活动日志，并记住失败的尝试。"
    }
  },
  "groups": [
    {
      "name": "night",
      "rules": [
        {
          "key": "stop_after_calls",
          "type": "integer",
          "default": 0,
          "range": [
            0,
            10000
          ],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": "less"
        },
        {
          "key": "notify_command",
          "type": "array",
          "default": [],
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": [],
          "weaker": ""
        },
        {
          "key": "notify_on",
          "type": "array",
          "default": [
            "final",
            "brake",
            "budget",
            "limit",
            "exhausted",
            "unwatched",
            "unverified",
            "blocked",
            "stalled",
            "error",
            "waiting",
            "silent"
          ],
          "range": [],
          "choices": [
            "final",
            "brake",
            "budget",
            "limit",
            "exhausted",
            "unwatched",
            "unverified",
            "blocked",
            "stalled",
            "error",
            "waiting",
            "silent",
            "finished"
          ],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "silence_minutes",
          "type": "number",
          "default": 20,
          "range": [
            0.001,
            1440
          ],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "llm_review",
          "type": "boolean",
          "default": false,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "off-only",
          "secret": false,
          "closed": false,
          "weaker": ""
        }
      ]
    },
    {
      "name": "general",
      "rules": [
        {
          "key": "enabled",
          "type": "boolean",
          "default": true,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "less"
        },
        {
          "key": "language",
          "type": "string",
          "default": "auto",
          "range": [],
          "choices": [
            "auto",
            "en",
            "zh"
          ],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "sensitivity",
          "type": "string",
          "default": "normal",
          "range": [],
          "choices": [
            "low",
            "normal",
            "high"
          ],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "less"
        },
        {
          "key": "show_to_user",
          "type": "boolean",
          "default": true,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "journal",
          "type": "boolean",
          "default": true,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "off-only",
          "secret": false,
          "closed": false,
          "weaker": "less"
        }
      ]
    },
    {
      "name": "resuming",
      "rules": [
        {
          "key": "auto_continue",
          "type": "boolean",
          "default": true,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "off-only",
          "secret": false,
          "closed": false,
          "weaker": ""
        },
        {
          "key": "resume_on",
          "type": "array",
          "default": [
            "reasoning",
            "text-call"
          ],
          "range": [],
          "choices": [
            "reasoning",
            "text-call",
            "announced"
          ],
          "pattern": "",
          "project": "fewer-only",
          "secret": false,
          "closed": null,
          "weaker": ""
        }
      ]
    },
    {
      "name": "triggers",
      "rules": [
        {
          "key": "repeat_cmd_count",
          "type": "integer",
          "default": 3,
          "range": [
            2,
            50
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "more"
        },
        {
          "key": "repeat_window",
          "type": "integer",
          "default": 5,
          "range": [
            2,
            50
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "less"
        },
        {
          "key": "fail_streak_threshold",
          "type": "integer",
          "default": 3,
          "range": [
            2,
            50
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "more"
        },
        {
          "key": "long_run_minutes",
          "type": "number",
          "default": 25,
          "range": [
            0.01,
            1440
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "more"
        },
        {
          "key": "call_nudge_interval",
          "type": "integer",
          "default": 30,
          "range": [
            2,
            10000
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "more"
        },
        {
          "key": "evidence",
          "type": "boolean",
          "default": true,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "less"
        },
        {
          "key": "disabled_triggers",
          "type": "array",
          "default": [],
          "range": [],
          "choices": [
            "exact-repeat",
            "similar-repeat",
            "failure-loop",
            "long-idle",
            "dense-idle",
            "short-cycle",
            "same-error",
            "same-result",
            "revert-loop",
            "reread",
            "no-progress",
            "repeated-text",
            "looping-reply",
            "compaction-loop",
            "earlier-attempts"
          ],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "more"
        },
        {
          "key": "pollers",
          "type": "array",
          "default": [],
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "more"
        },
        {
          "key": "cooldown_sec",
          "type": "number",
          "default": 300,
          "range": [
            0,
            86400
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "max_reminders",
          "type": "integer",
          "default": 12,
          "range": [
            0,
            1000
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "less"
        },
        {
          "key": "escalate_after_reminders",
          "type": "integer",
          "default": 3,
          "range": [
            1,
            100
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": "more"
        },
        {
          "key": "night",
          "type": "boolean",
          "default": false,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "budget_tokens",
          "type": "integer",
          "default": 0,
          "range": [
            0,
            100000000000
          ],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "budget_calls",
          "type": "integer",
          "default": 0,
          "range": [
            0,
            10000000
          ],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "budget_hours",
          "type": "number",
          "default": 0,
          "range": [
            0,
            1000
          ],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "check",
          "type": "string",
          "default": "",
          "range": [],
          "choices": [],
          "pattern": "[^\\n]{0,400}",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        }
      ]
    },
    {
      "name": "reviewer",
      "rules": [
        {
          "key": "llm_api_key",
          "type": "string",
          "default": "",
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": true,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "llm_api_base",
          "type": "string",
          "default": "",
          "range": [],
          "choices": [],
          "pattern": "(?:https?://[^ /@?#]+(?:/[^ ?#]*)?)?",
          "project": "never",
          "secret": false,
          "closed": "?",
          "weaker": ""
        },
        {
          "key": "llm_model",
          "type": "string",
          "default": "",
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "llm_timeout_sec",
          "type": "number",
          "default": 20,
          "range": [
            0.1,
            300
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "max_reviews",
          "type": "integer",
          "default": 10,
          "range": [
            0,
            1000
          ],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "drift_check",
          "type": "boolean",
          "default": false,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "off-only",
          "secret": false,
          "closed": false,
          "weaker": ""
        },
        {
          "key": "deliver_review",
          "type": "boolean",
          "default": false,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "off-only",
          "secret": false,
          "closed": false,
          "weaker": ""
        },
        {
          "key": "watch_daily_cap",
          "type": "integer",
          "default": 50,
          "range": [
            0,
            10000
          ],
          "choices": [],
          "pattern": "",
          "project": "never",
          "secret": false,
          "closed": null,
          "weaker": ""
        }
      ]
    },
    {
      "name": "clock",
      "rules": [
        {
          "key": "clock_tick",
          "type": "boolean",
          "default": true,
          "range": [],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": false,
          "weaker": ""
        },
        {
          "key": "clock_tick_minutes",
          "type": "number",
          "default": 5,
          "range": [
            0.01,
            1440
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": ""
        },
        {
          "key": "clock_tick_max_minutes",
          "type": "number",
          "default": 60,
          "range": [
            0.01,
            1440
          ],
          "choices": [],
          "pattern": "",
          "project": "any",
          "secret": false,
          "closed": null,
          "weaker": ""
        }
      ]
    }
  ]
}

const { Button, IconChevronDownOutlineRegular, IconChevronUpOutlineRegular, Switch } = require('@deepseek-ai/dsh-client-ui-primitives')
const { createElement: h, useEffect, useRef, useState } = require('react')

// Calls the routes of dsh/routes.js.

/** @param {string} name @param {Record<string, string>} query @param {object} [body] */
async function callHost(name, query, body) {
  const options = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }
  // The path is relative, since DSH may be served under a prefix.
  const path = `${SPEC.route.slice(1)}/${name}?${new URLSearchParams(query)}`
  const response = await fetch(path, options)
  if (!response.ok) throw new Error(`HTTP ${response.status} ${await response.text()}`)
  return response.json()
}

let lastCall = Promise.resolve()

/** Waits for the calls before it, so none overtakes another. @type {typeof callHost} */
function callHostInTurn(name, query, body) {
  lastCall = lastCall.catch(() => {}).then(() => callHost(name, query, body))
  return lastCall
}

// The settings card on the Plugins page. The host checks each change as it does /lookup-config's.
/** @import { Field, SettingsView } from '../dsh/views.js' */

/** @typedef {{done: boolean, text: string, value?: unknown}} Outcome */

/**
 * @param {{rule: SettingRule, field: Field, inProject: boolean, changes: number,
 *   change(request: object): Promise<Outcome>, t: Translate}} props
 */
function Setting({ rule, field, inProject, changes, change, t }) {
  const { key } = rule
  const disabled = inProject && rule.project === 'never'
  const [draft, setDraft] = useState(/** @type {string | null} */ (null))
  const [sent, setSent] = useState(/** @type {{value: unknown} | null} */ (null))
  const [answer, setAnswer] = useState(/** @type {Outcome | null} */ (null))
  // The refusal of a text lasts while that text is in the box, and any other answer until the
  // card's next change.
  const refusesText = answer && !answer.done && answer.value !== undefined
  const outcome = refusesText && answer.value !== draft ? null : answer
  useEffect(() => void (refusesText || setAnswer(null)), [changes])

  /** @param {unknown} value what the control shows meanwhile @param {object} [request] */
  async function save(value, request) {
    const mine = { value }
    setSent(mine)
    const got = await change({ action: 'set', name: key, value: String(value), ...request })
    setSent((latest) => (latest === mine ? null : latest))
    setAnswer(value === draft && !request ? { ...got, value } : got)
    if (got.done) setDraft((latest) => (latest === value ? null : latest))
  }
  function reset() {
    setDraft(null)
    save(field.value, { action: 'unset', value: '' })
  }

  const control = { rule, field, value: (sent ?? field).value, disabled, draft, setDraft, save, t }
  const isTypedList = rule.type === 'array' && !rule.choices.length
  const isLeading = SPEC.groups[0].rules.includes(rule)
  const title = t(isLeading ? `label.${key}` : `setting.${key}`)
  const remarks = [
    isLeading && t(`setting.${key}`),
    rule.secret ? t('card.key-where') : disabled && t('card.user-only'),
    isTypedList && !disabled && t(field.value ? 'card.list' : 'card.command'),
  ]
  return h(
    'div',
    { className: 'lookup-setting', 'data-setting': key },
    h(
      'div',
      { className: 'lookup-about' },
      h('b', null, title),
      field.layer !== 'default' &&
        h('span', { className: 'lookup-layer' }, t(`term.${field.layer}`)),
      h('p', null, h('code', null, key), ' ', remarks.filter(Boolean).join(' ')),
    ),
    field.written && h(Button, { size: 'sm', onClick: reset }, t('card.reset')),
    h(controlFor(rule), { ...control, name: `${title} (${key})` }),
    outcome &&
      h(
        'p',
        outcome.done
          ? { className: 'lookup-outcome', role: 'status' }
          : { className: 'lookup-outcome lookup-error', role: 'alert' },
        outcome.text,
      ),
  )
}

/** @param {{view: SettingsView, choose(project: string): void, t: Translate}} props */
function Scope({ view, choose, t }) {
  const onChange = (/** @type {any} */ event) => choose(event.target.value)
  return h(
    'label',
    { className: 'lookup-setting' },
    h('span', { className: 'lookup-about' }, t('card.scope'), h('p', null, view.file)),
    h(
      'select',
      { 'aria-label': t('card.scope'), value: view.project, onChange },
      h('option', { value: '' }, t('card.everywhere')),
      view.projects.map(({ path, title }) => h('option', { key: path, value: path }, title)),
    ),
  )
}

/**
 * A press saves the box that it leaves, and the answer moves the rows before the press ends.
 * @param {any} event
 */
const keepPress = ({ target, pointerId }) =>
  target.closest('button, summary, .lookup-choices label')?.setPointerCapture(pointerId)

/** @param {{t: Translate}} props */
function Card({ t }) {
  const [project, choose] = useState('')
  const [view, setView] = useState(/** @type {SettingsView | null} */ (null))
  const [failure, setFailure] = useState('')
  const [changes, setChanges] = useState(0)
  const language = t('language')
  const failed = (/** @type {Error} */ error) => t('failed', { error: error.message })

  useEffect(() => {
    const loaded = callHostInTurn('settings', { project, language }).then(setView)
    loaded.then(() => '', failed).then(setFailure)
  }, [project, language])

  /** @param {object} request @returns {Promise<Outcome>} */
  function change(request) {
    setChanges((count) => count + 1)
    return callHostInTurn('settings', { project: view?.project ?? '', language }, request).then(
      ({ done, text, ...changed }) => {
        setView((shown) => (shown?.project === changed.project ? changed : shown))
        return { done, text }
      },
      (error) => ({ done: false, text: failed(error) }),
    )
  }

  /** @param {SettingRule} rule */
  const setting = (rule) =>
    view &&
    h(Setting, {
      // A row's draft and answer belong to one project and one language.
      key: `${view.project}/${language}/${rule.key}`,
      field: view.fields[rule.key],
      inProject: view.project !== '',
      ...{ rule, changes, change, t },
    })
  const problems = [...(view?.problems ?? []), failure].filter(Boolean)
  const [leading, ...others] = SPEC.groups.map(({ name, rules }) =>
    h('section', { key: name }, h('h4', null, t(`group.${name}`)), rules.map(setting)),
  )
  return h(
    'div',
    { className: 'lookup-card', onPointerDown: keepPress },
    h('style', null, SPEC.style),
    view && h(Scope, { view, choose, t }),
    problems.map((text) => h('p', { key: text, className: 'lookup-error', role: 'alert' }, text)),
    view && leading,
    view && h('details', null, h('summary', null, t('card.others')), others),
  )
}

// The control that suits a setting's rule. Each gives its value as /lookup-config would take it.
/** @import { Field } from '../dsh/views.js' */

/**
 * `value` runs ahead of the field's while a change is on its way. `draft` is text not yet accepted.
 * @typedef {{rule: SettingRule, name: string, field: Field, value: any, disabled: boolean,
 *   draft: string | null, setDraft(text: string | null): void, t: Translate,
 *   save(value: unknown, request?: object): void}} ControlProps
 */

/** @param {ControlProps} props */
const Toggle = ({ name, value, disabled, save }) =>
  h(Switch, { checked: value, label: name, disabled, onChange: () => save(!value) })

/** @param {ControlProps} props */
function Choice({ rule, name, value, disabled, save, t }) {
  const onChange = (/** @type {any} */ event) => save(event.target.value)
  const options = rule.choices.map((id) =>
    h('option', { key: id, value: id, title: id }, t(`choice.${rule.key}.${id}`)),
  )
  return h('select', { 'aria-label': name, title: value, value, disabled, onChange }, options)
}

/** @param {ControlProps} props */
function Choices({ rule, name, value, disabled, save, t }) {
  /** @param {string} id */
  const box = (id) => {
    const checked = value.includes(id)
    const toggled = rule.choices.filter((it) => value.includes(it) !== (it === id))
    const onChange = () => save(toggled, { value: id, ticked: !checked })
    const input = h('input', { type: 'checkbox', checked, disabled, onChange })
    return h('label', { key: id, title: id }, input, t(`choice.${rule.key}.${id}`))
  }
  const group = { className: 'lookup-choices', role: 'group', 'aria-label': name }
  return h('div', group, rule.choices.map(box))
}

/** @param {unknown} value */
function asTyped(value) {
  if (!Array.isArray(value)) return String(value ?? '')
  return value.some((item) => /[,"'[\]]/.test(item)) ? JSON.stringify(value) : value.join(', ')
}

/** Saves on Enter or when it is left, and keeps text that was refused. @param {ControlProps} props */
function Entry({ rule, name, field, value, disabled, draft, setDraft, save }) {
  const saved = asTyped(field.value)
  return h('input', {
    type: 'text',
    'aria-label': name,
    inputMode: rule.range.length ? 'decimal' : 'text',
    autoComplete: 'off',
    spellCheck: false,
    placeholder: field.hint,
    value: draft ?? saved,
    disabled,
    onChange: (/** @type {any} */ event) => setDraft(event.target.value),
    onKeyDown: (/** @type {any} */ event) =>
      event.key === 'Enter' && !event.nativeEvent.isComposing && event.target.blur(),
    onBlur() {
      // A hidden command shows as empty, so blanks alone are never a change to it.
      const isSettled = field.value === null || value === field.value
      if (isSettled && draft?.trim() === saved) setDraft(null)
      else if (draft !== null) save(draft)
    },
  })
}

/** @param {ControlProps} props */
const Secret = ({ field, t }) => h('span', null, t(field.hint ? 'card.key-set' : 'card.key-unset'))

/** @param {SettingRule} rule */
function controlFor(rule) {
  if (rule.secret) return Secret
  if (rule.type === 'boolean') return Toggle
  if (!rule.choices.length) return Entry
  return rule.type === 'array' ? Choices : Choice
}

// The strip above the composer: what the plugin makes of this session, and what can be done.
/** @import { SessionView } from '../dsh/views.js' */

/**
 * The host's view of a session, or null while it gives none.
 * @param {string} session @param {unknown[]} changes each asks again at once
 */
function useSessionView(session, changes) {
  const [latest, setLatest] = useState(/** @type {[string, SessionView | null]} */ (['', null]))
  useEffect(() => {
    let [live, timer] = [true, 0]
    async function poll() {
      if (!document.hidden) {
        const view = await callHost('session', { session }).catch(() => null)
        if (live) setLatest([session, view])
      }
      if (live) timer = window.setTimeout(poll, SPEC.pollMs)
    }
    poll()
    return () => {
      live = false
      clearTimeout(timer)
    }
  }, [session, ...changes])
  return latest[0] === session ? latest[1] : null
}

/**
 * Tells the host that the person is writing, which holds a resume back, and when they have erased it.
 * Sending empties the draft too, but then the hold must last until the message arrives.
 * @param {string} session @param {string} draft
 */
function useTypingSignal(session, draft) {
  const [toldAt, isErasing] = [useRef(0), useRef(false)]
  useEffect(() => {
    const listening = new AbortController()
    /** @param {Event & {key?: string}} event */
    const note = ({ key }) => {
      isErasing.current = key === 'Backspace' || key === 'Delete'
    }
    for (const type of ['keydown', 'pointerdown'])
      document.addEventListener(type, note, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])
  useEffect(() => {
    const isDue = draft ? Date.now() - toldAt.current > SPEC.pollMs : toldAt.current > 0
    if (!isDue) return
    toldAt.current = draft ? Date.now() : 0
    if (!draft && !isErasing.current) return
    // The resume then comes on time, which is no fault to show.
    callHost('session', { session }, { action: draft ? 'typing' : 'typed' }).catch(() => {})
  }, [session, draft])
}

/** @param {string} label @param {() => void} onClick */
const action = (label, onClick) => h(Button, { variant: 'outline', size: 'sm', onClick }, label)

/** @param {string} text @param {unknown[]} buttons */
const pendingLine = (text, ...buttons) =>
  h(
    'div',
    { className: 'lookup-line lookup-pending' },
    h('span', { className: 'lookup-grow' }, text),
    h('span', { className: 'lookup-actions' }, ...buttons),
  )

/** @param {{view: SessionView, t: Translate}} props */
function Details({ view, t }) {
  return h(
    'div',
    { className: 'lookup-details', tabIndex: 0 },
    view.reminder && h('h4', null, t('dock.reminder')),
    view.reminder && h('p', null, view.reminder),
    h('h4', null, t('dock.status')),
    h('p', null, view.status),
  )
}

/**
 * @param {{sessionId: string, session: {running: boolean, blank: boolean},
 *   input?: {draft: string}, t: Translate}} props
 */
function Dock({ sessionId, session, input, t }) {
  const [open, setOpen] = useState(false)
  const [acted, setActed] = useState({ error: '' })
  const view = useSessionView(sessionId, [session.running, acted])
  const language = t('language')
  useTypingSignal(sessionId, input?.draft ?? '')
  useEffect(() => void callHost('menu', {}, { language }).catch(() => {}), [language])
  if (!view) return null

  /** @param {string} name @param {number} [number] of the alarm that the person is looking at */
  const act = (name, number) => () =>
    callHost('session', { session: sessionId }, { action: name, number }).then(
      () => setActed({ error: '' }),
      (error) => setActed({ error: t('failed', { error: error.message }) }),
    )
  // An empty session draws no command rows.
  const output = session.blank && view.output
  /** @param {number} number */
  const dismissals = (number) => [
    action(t('dock.dismiss'), act('dismiss', number)),
    action(t('dock.dismiss-always'), act('dismiss-always', number)),
  ]
  const heading = view.heading.map((key) => t(key, view)).join(t('state.joint'))
  const resuming = view.resumeInMs !== null
  const quiet = !(view.evidence || view.urgent || resuming || view.reviewing || output || open)
  const seconds = Math.ceil((view.resumeInMs ?? 0) / 1000)
  return h(
    'section',
    {
      className: 'lookup-dock',
      'aria-label': t('title'),
      'data-condition': view.condition,
      'data-urgent': view.urgent,
      'data-quiet': quiet,
    },
    h('style', null, SPEC.style),
    h(
      'div',
      { className: 'lookup-line' },
      h('span', { className: 'lookup-dot' }),
      h(
        'span',
        { className: 'lookup-heading' },
        h('span', { className: 'lookup-name' }, t('title')),
        h('span', { className: 'lookup-state', role: 'status' }, heading),
        view.problems > 0 &&
          h('span', { className: 'lookup-error' }, t('dock.problems', { count: view.problems })),
      ),
      view.status &&
        h(
          'button',
          {
            type: 'button',
            className: 'lookup-toggle',
            'aria-label': t('dock.details'),
            'aria-expanded': open,
            onClick: () => setOpen(!open),
          },
          h(open ? IconChevronDownOutlineRegular : IconChevronUpOutlineRegular, { size: 14 }),
        ),
    ),
    view.evidence &&
      pendingLine(view.evidence, ...(view.dismissible ? dismissals(view.dismissible) : [])),
    view.outcome && !open && (view.urgent || !session.running) && pendingLine(view.outcome),
    ...[...view.others, ...(open ? view.past : [])]
      .filter((it) => it.evidence)
      .map((it) => pendingLine(it.evidence, ...dismissals(it.number))),
    resuming &&
      pendingLine(
        t('dock.resuming', { why: t(`dock.${view.resumeKind}`), seconds }),
        action(t('dock.no-resume'), act('no-resume')),
      ),
    view.reviewing &&
      pendingLine(t('dock.reviewing'), action(t('dock.no-review'), act('no-review'))),
    acted.error && h('p', { className: 'lookup-error', role: 'alert' }, acted.error),
    open && h(Details, { view, t }),
    output && !open && h('div', { className: 'lookup-details' }, h('p', null, output)),
  )
}

// Puts the browser part in DSH's slots.

/** After DSH's own strips for to-dos and the goal, and before its queued prompts. */
const DOCK_ORDER = 15

/** @param {any} ctx the page's cordis context */
function mount(ctx) {
  const { name: locale, texts } = SPEC
  ctx.effect(() => ctx.locale.register(locale, texts))
  /** @param {string} name @param {object} place @param {unknown} component */
  const fill = (name, place, component) =>
    ctx.slots.inject(name, () => ctx.slots.register({ name, locale, ...place }, component))
  fill('conversation.input.dock', { id: SPEC.name, order: DOCK_ORDER }, Dock)
  fill('plugins.bundle.config', { key: SPEC.name }, Card)
}

    return { mount }
  },
})

"""The sentences of `replay --explain`."""

from ..base import Text

TEXTS = {
    "explain.call": Text(
        en="{session}, call {call}: {text}", zh="{session}，第 {call} 次调用：{text}"
    ),
    "explain.missing": Text(
        en="No session has a call {call}.", zh="没有哪个会话有第 {call} 次调用。"
    ),
    "explain.error": Text(en="Error: {error}", zh="错误：{error}"),
    "explain.facts": Text(en="Facts: {facts}", zh="事实：{facts}"),
    "explain.fact.failed": Text(en="the host says that it failed", zh="宿主报告调用失败"),
    "explain.fact.modified": Text(en="it changed a file", zh="改动了文件"),
    "explain.fact.reverted": Text(en="it put back earlier content", zh="恢复了先前的内容"),
    "explain.fact.passed": Text(en="it passed", zh="已通过"),
    "explain.fact.repeats_result": Text(
        en="the agent has had this result or error", zh="智能体已见过这个结果或错误"
    ),
    "explain.fact.has_new_lines": Text(en="the result has new lines", zh="结果中有新的行"),
    "explain.fact.waiting": Text(en="it is a wait, or excused", zh="这是等待，或已被豁免"),
    "explain.fact.pending": Text(
        en="the result says that work is under way", zh="结果表明仍在进行中"
    ),
    "explain.fact.probe": Text(en="it runs the agent's own script", zh="运行了智能体自写的脚本"),
    "explain.fact.may_act": Text(
        en="it may have effects that cannot be seen", zh="可能有看不见的效果"
    ),
    "explain.progress.none": Text(en="Progress: none seen", zh="进展：未见"),
    "explain.progress.moving-error": Text(
        en="Progress: the error has moved on", zh="进展：错误的位置或数量在推进"
    ),
    "explain.progress.moving-value": Text(
        en="Progress: a value that the check compares keeps moving",
        zh="进展：检查所比较的数值在持续变化",
    ),
    "explain.progress.moving-gauge": Text(
        en="Progress: a figure of how much is done or left keeps moving",
        zh="进展：表示完成量或剩余量的数字在持续变化",
    ),
    "explain.progress.new-error": Text(
        en="Progress: an edit led to a new error", zh="进展：编辑之后出现了新的错误"
    ),
    "explain.progress.new-result": Text(en="Progress: a wholly new result", zh="进展：全新的结果"),
    "explain.progress.new-target": Text(en="Progress: a new target", zh="进展：新的对象"),
    "explain.counts": Text(en="Counts: {counts}", zh="计数：{counts}"),
    "explain.score": Text(
        en="Score: {score}, against a threshold of {threshold}",
        zh="评分：{score}，阈值为 {threshold}",
    ),
    "explain.shares": Text(en="What moved the score|By", zh="影响评分的因素|幅度"),
    "explain.share.length": Text(en="The length of the piece of work", zh="这项工作的长度"),
    "explain.share.done": Text(en="Checks after the work is done", zh="完成之后的检查"),
    "explain.share.documents": Text(en="Documents", zh="文档"),
    "explain.share.restarts": Text(en="Jobs given up", zh="放弃的后台任务"),
    "explain.share.probes": Text(en="The agent's own scripts", zh="自写的脚本"),
    "explain.share.failing": Text(en="A command that keeps failing", zh="持续失败的命令"),
    "explain.share.errors": Text(en="Errors", zh="错误"),
    "explain.share.rewrites": Text(en="Edits of one file", zh="对同一文件的编辑"),
    "explain.share.stale": Text(en="Results with little that is new", zh="缺少新内容的结果"),
    "explain.share.alike": Text(en="Calls like earlier ones", zh="与先前相似的调用"),
    "explain.share.aimless": Text(en="Calls without an edit", zh="没有编辑的调用"),
    "explain.spin": Text(
        en="It belongs to a spin that began at call {first_call}: level {level}, {points} points.",
        zh="它属于从第 {first_call} 次调用开始的打转：级别 {level}，{points} 分。",
    ),
    "explain.step.advancing": Text(
        en="This round got somewhere, which takes points away.", zh="这一轮有进展，因此扣减分数。"
    ),
    "explain.step.wasteful": Text(
        en="Past the final level, such a call counts towards the brake.",
        zh="最终级别之后，这样的调用计入刹车。",
    ),
    "explain.step.doubtful": Text(
        en="This call does not count towards the brake.", zh="这次调用不计入刹车。"
    ),
    "explain.decided": Text(en="What was decided:", zh="判定："),
    "explain.outcome.alarm": Text(en="an alarm. {evidence}", zh="警报。{evidence}"),
    "explain.outcome.check-in": Text(en="a check-in. {evidence}", zh="提示。{evidence}"),
    "explain.outcome.recovered": Text(
        en="A spin ended, since the agent recovered.", zh="智能体已恢复，打转结束。"
    ),
    "explain.outcome.final": Text(
        en="The spin reached the final level.", zh="打转达到了最终级别。"
    ),
    "explain.outcome.brake": Text(en="The brake stopped the agent.", zh="刹车停下了智能体。"),
    "explain.outcome.no-rule": Text(en="No rule matched.", zh="没有规则匹配。"),
    "explain.outcome.not-counted": Text(
        en="Only long-idle judges a wait, an excused call or a further failure of one batch.",
        zh="等待、已豁免的调用和同一批次中的后续失败只由 long-idle 判断。",
    ),
    "explain.outcome.too-soon": Text(
        en="matched, but the last reminder is too recent.", zh="已匹配，但距上次提醒太近。"
    ),
    "explain.outcome.advancing": Text(
        en="matched, but the agent has been asked and its work gets somewhere.",
        zh="已匹配，但已询问过智能体，且其工作有进展。",
    ),
    "explain.outcome.referred": Text(
        en="matched, but the reviewer decides whether that is an alarm.",
        zh="已匹配，但是否报警由审查者决定。",
    ),
    "explain.outcome.on-track": Text(
        en="matched, but a reviewer found the agent on track.",
        zh="已匹配，但审阅者认为智能体方向正确。",
    ),
    "explain.outcome.spoken-for": Text(
        en="matched, but an alarm that is not yet due outranks it, or this batch has had "
        "its reminder.",
        zh="已匹配，但有尚未到期的警报优先，或这一批次已收到过提醒。",
    ),
    "explain.outcome.capped": Text(
        en="an alarm that max_reminders kept from the agent.",
        zh="警报，但因 max_reminders 未发给智能体。",
    ),
    "explain.outcome.low-score": Text(en="the score is below its threshold.", zh="评分低于阈值。"),
    "explain.outcome.too-early": Text(
        en="too few calls have come for the score to be trusted.",
        zh="调用次数还太少，评分尚不可信。",
    ),
    "explain.outcome.progress": Text(
        en="the score is high, but the work shows progress.", zh="评分虽高，但工作有进展。"
    ),
    "explain.outcome.no-reason": Text(
        en="the score is high, but no count gives a reason to say.",
        zh="评分虽高，但没有可说明的理由。",
    ),
    "explain.outcome.off": Text(
        en="the score is high, but this is switched off or was dismissed.",
        zh="评分虽高，但此项已关闭或已被撤销。",
    ),
}

"""What the model and the person are told of a turn that has stopped."""

from ..base import Text

TEXTS = {
    "continue.reasoning": Text(
        en="Your last turn ended with reasoning only, so the user saw nothing. If you already "
        "have the answer, give it now without redoing the work. Otherwise continue where you "
        "stopped.",
        zh="你上一轮只有思考过程，用户什么也没看到。如果已有答案，请直接给出，不要重做；"
        "否则请从停下的地方继续。",
    ),
    "continue.text-call": Text(
        en="Your last reply ended in a tool call that was written as text, so the call did not "
        "run. If you meant to make it, make it as a real tool call. If that reply was your answer, "
        "give it again in full. This message is automatic, and is not the user's approval of "
        "anything.",
        zh="你上一条回复的末尾把工具调用写成了文本，因此该调用没有执行。如果本来就要调用，"
        "请发起真正的工具调用；如果那条回复就是你的答案，请完整地再给出一次。"
        "这是自动消息，不代表用户批准了任何事。",
    ),
    "continue.announced": Text(
        en="Your last reply seems to have announced a next step, and then ended with no tool call. "
        "If the user has asked for that step, go on. If you are done or need the user, give your "
        "whole answer and stop. This message is automatic, and is not the user's approval of "
        "anything.",
        zh="你上一条回复似乎预告了下一步，却没有调用工具就结束了。如果用户要求过这一步，请继续；"
        "如果已经完成或需要用户，请给出完整的答复并停下。这是自动消息，不代表用户批准了任何事。",
    ),
    "stalls.reasoning": Text(
        en="Its turns keep ending with reasoning only.", zh="它每一轮都只输出思考过程。"
    ),
    "stalls.text-call": Text(
        en="It keeps writing its calls as text, which does not run.",
        zh="它总是把调用写成文本，因而没有执行。",
    ),
    "stalls.announced": Text(
        en="It keeps announcing a step and then stopping.", zh="它总是预告了下一步就停下。"
    ),
    "person.blocked": Text(
        en="{who} has stopped with a spin open, and may be blocked.",
        zh="{who}在打转未解决时停下了，可能遇到了阻碍。",
    ),
    "person.error": Text(en="{who} was stopped by an error.", zh="{who}因出错而停止。"),
    "person.waiting": Text(en="{who} is waiting for your answer.", zh="{who}正在等待你的答复。"),
    "person.silent": Text(
        en="{who} has gone silent in the middle of a turn.", zh="{who}在一轮进行中没有了动静。"
    ),
    "person.finished": Text(en="{who} has finished its turn.", zh="{who}已完成本轮。"),
    "person.words": Text(en="Its last words: {words}", zh="它最后说：{words}"),
    "stop.error": Text(en="The error: {what}", zh="错误：{what}"),
    "stop.max-tokens": Text(
        en="The reply reached the model's output limit (max-tokens).",
        zh="回复达到了模型的输出上限（max-tokens）。",
    ),
    "stop.exit": Text(en="The host has exited.", zh="宿主已退出。"),
    "stop.asked": Text(en="It asked about {what}.", zh="它就 {what} 发出了询问。"),
    "stop.running": Text(en="It was running {what}.", zh="它当时在运行 {what}。"),
    "stop.last": Text(en="Its last step: {what}.", zh="它的最后一步：{what}。"),
    "stop.awaits": Text(
        en="A job or a goal may still start it again.", zh="后台任务或目标仍可能让它再次开始。"
    ),
    "stop.quiet": Text(en="Nothing has happened since {time}.", zh="自 {time} 起没有任何动静。"),
    "state.off": Text(en="Off", zh="已关闭"),
    "state.idle": Text(en="Idle", zh="空闲"),
    "state.working": Text(en="Working", zh="工作中"),
    "state.finished": Text(en="Finished", zh="已完成"),
    "state.alarm": Text(en="Spinning", zh="打转中"),
    "state.final": Text(en="Final level", zh="最终级别"),
    "state.child": Text(en="Subagent stuck", zh="子智能体卡住"),
    "state.brake": Text(en="Braked", zh="已刹车"),
    "state.exhausted": Text(en="Out of resumes", zh="恢复次数用完"),
    "state.blocked": Text(en="Blocked", zh="受阻"),
    "state.error": Text(en="Error", zh="出错"),
    "state.waiting": Text(en="Waiting for you", zh="等待你答复"),
    "state.silent": Text(en="Silent", zh="没有动静"),
    "state.beside": Text(en="{state}. {condition}", zh="{state}。{condition}"),
}

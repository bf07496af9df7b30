"""The findings that address the agent, as a person is told of them."""

from ..base import Text

_FINDINGS = {
    "exact-repeat": Text(
        en="The agent ran {call} {count} times in its last {window} commands",
        zh="最近 {window} 条命令中，智能体运行了 {count} 次 {call}",
    ),
    "similar-repeat": Text(
        en="The agent ran variants of {call} {count} times in its last {window} commands",
        zh="最近 {window} 条命令中，智能体运行了 {count} 次 {call} 的变体",
    ),
    "short-cycle": Text(
        en="The agent went {count} times through the same {window} call(s), ending with {call}",
        zh="智能体把同样的 {window} 个调用重复了 {count} 轮，最后一个是 {call}",
    ),
    "no-progress": Text(
        en="The work shows little progress: {reasons}. The latest call was {call}",
        zh="工作进展甚微：{reasons}。最后一次调用是 {call}",
    ),
}
TEXTS = {f"seen.{trigger}": text for trigger, text in _FINDINGS.items()}

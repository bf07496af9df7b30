"""What drove the score, with the advice that fits each kind of spin."""

from ..base import Text

TEXTS = {
    "reason.and": Text(en=", and ", zh="，且"),
    "reason.done": Text(
        en="a check passed {count} calls ago and no source file has changed since",
        zh="检查已在 {count} 次调用之前通过，此后源文件没有任何改动",
    ),
    "ask.done": Text(
        en="If the task is done, report to the user now. If not, name the one thing that is still "
        "missing, and do it.",
        zh="如果任务已完成，请现在向用户汇报；否则请指出还缺的那一件事并去完成。",
    ),
    "reason.probes": Text(
        en="{count} throwaway scripts or snippets ran in {window} calls that changed no "
        "source file",
        zh="在未改动源文件的 {window} 次调用中，运行了 {count} 次自写的脚本或片段",
    ),
    "ask.probes": Text(
        en="Sum up what they have shown. Then make the change that follows from it, or tell the "
        "user what is still unknown.",
        zh="请总结它们说明了什么，然后据此修改，或告诉用户还有什么不清楚。",
    ),
    "reason.failing": Text(
        en="one command has failed {count} times in a row in the same way",
        zh="同一条命令已连续 {count} 次以同样的方式失败",
    ),
    "ask.failing": Text(
        en="Your changes do not reach the cause. Read the failure afresh, and name the assumption "
        "you have not checked, or report to the user.",
        zh="你的改动没有触及原因。请重新阅读错误，指出尚未验证的假设，或向用户汇报。",
    ),
    "reason.errors": Text(
        en="{count} of the last {window} calls ended in an error",
        zh="最近 {window} 次调用中有 {count} 次以错误告终",
    ),
    "ask.errors": Text(
        en="Find what these errors have in common before you try again, or report what blocks you "
        "to the user.",
        zh="再次尝试之前，请先找出这些错误的共同点，或向用户汇报卡在哪里。",
    ),
    "reason.rewrites": Text(
        en="{count} of the last {window} calls changed one and the same file",
        zh="最近 {window} 次调用中有 {count} 次改的是同一个文件",
    ),
    "ask.rewrites": Text(
        en="Decide what that file must do and how you will know that it does. Change it once more "
        "at most, or report to the user.",
        zh="请先确定该文件要做到什么、如何验证，然后至多再改一次，或向用户汇报。",
    ),
    "reason.documents": Text(
        en="since a check passed {count} documents were written, and nothing new was seen",
        zh="检查通过之后写了 {count} 份文档，其间没有看到新内容",
    ),
    "ask.documents": Text(
        en="If the user asked for these, carry on. If they only sum up your work, stop writing "
        "them and report to the user.",
        zh="如果这些是用户要求的，请继续；如果只是在总结你的工作，请不要再写，直接向用户汇报。",
    ),
    "reason.restarts": Text(
        en="{count} jobs in a row were given up after a wait",
        zh="已连续 {count} 次在等待之后放弃了后台任务",
    ),
    "ask.restarts": Text(
        en="Find out why they stall before you start another, do the work yourself, or report to "
        "the user.",
        zh="再启动新任务之前，请先查明它们为何停滞，或自己完成这项工作，或向用户汇报。",
    ),
    "reason.stale": Text(
        en="{count} of the last {window} calls showed little that had not been seen",
        zh="最近 {window} 次调用中有 {count} 次几乎没有新内容",
    ),
    "ask.stale": Text(
        en="Write down what you already know and act on it, or tell the user what you cannot find.",
        zh="请写下你已知道的内容并据此行动，或告诉用户你找不到什么。",
    ),
    "reason.alike": Text(
        en="{count} of the last {window} calls were much like an earlier one",
        zh="最近 {window} 次调用中有 {count} 次与先前的调用十分相似",
    ),
    "ask.alike": Text(
        en="Say what these attempts have ruled out. Then try something different in kind, or "
        "report to the user.",
        zh="请说明这些尝试排除了什么，然后换一种思路，或向用户汇报。",
    ),
    "reason.aimless": Text(
        en="no source file has changed in the last {count} calls",
        zh="最近 {count} 次调用没有改动任何源文件",
    ),
    "ask.aimless": Text(
        en="State the question that you are trying to answer and what would settle it. Then go "
        "straight for that, or report to the user.",
        zh="请说明你要回答的问题以及什么能给出答案，然后直奔目标，或向用户汇报。",
    ),
}

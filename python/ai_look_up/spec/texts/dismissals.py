"""What is said of dismissals."""

from ..base import Text

TEXTS = {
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

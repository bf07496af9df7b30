"""Complaints about settings and our own failures. None repeats a value: it may be a key."""

from ..base import Text

TEXTS = {
    "settings.from": Text(en="{origin}: {problem}", zh="{origin}：{problem}"),
    "settings.unknown": Text(
        en="unknown setting {name}. Did you mean {nearest}?",
        zh="未知设置 {name}。是否想写 {nearest}？",
    ),
    "settings.bad": Text(
        en="{name} must be {allowed}. This value is not used.",
        zh="{name} 必须是{allowed}。该值未被采用。",
    ),
    "settings.open-quote": Text(
        en="{name} has a quote that is not closed. This value is not used. Put a word with an "
        "apostrophe in double quotes, and leave out a backslash before the closing quote.",
        zh="{name} 中有未闭合的引号。该值未被采用。含撇号的词请放在双引号内，"
        "结尾的引号前不要留反斜杠。",
    ),
    "settings.closed": Text(
        en="Until that is mended, these are off: {keys}.", zh="修正之前，以下各项保持关闭：{keys}。"
    ),
    "settings.lost-stop_after_calls": Text(
        en="The brake (stop_after_calls) makes no new stops, but an agent that it has already "
        "stopped stays stopped.",
        zh="刹车（stop_after_calls）不会再触发，但已被它停止的智能体仍保持停止。",
    ),
    "settings.lost-notify_command": Text(
        en="The notice (notify_command) is off.", zh="通知（notify_command）未生效。"
    ),
    "settings.weakens": Text(
        en="{name} is ignored, since it would weaken your brake or notice. To allow it, set it "
        "yourself with /lookup-config set, or under `projects` in your own file.",
        zh="{name} 已被忽略，因为它会削弱你的刹车或通知。如要允许，请自己用 /lookup-config set "
        "设置，或写在你自己文件的 `projects` 下。",
    ),
    "settings.folder": Text(
        en="a project cannot set {name}. Export it yourself.",
        zh="项目不能设置 {name}。请自行导出该变量。",
    ),
    "settings.projects": Text(
        en='{name} must give settings by folder, as in "~/work/shop": and then an object.',
        zh='{name} 应按文件夹给出设置，如 "~/work/shop": 后接一个对象。',
    ),
    "settings.project-path": Text(
        en="the project {name} must be named by its whole path, or one that starts with ~.",
        zh="项目 {name} 必须用完整路径或以 ~ 开头的路径指定。",
    ),
    "settings.twice": Text(
        en="{name} is also set under another spelling, whose value is not used.",
        zh="{name} 还以另一种拼写设置过，那个值未被采用。",
    ),
    "settings.user-only": Text(
        en="a project cannot set {name}: set it in your own settings (--user). Anyone may have "
        "written a project's files.",
        zh="项目不能设置 {name}：请在用户设置中设置（--user）。项目文件可能出自任何人。",
    ),
    "settings.off-only": Text(
        en="a project can only switch {name} off: switch it on in your own settings (--user). It "
        "spends your quota or keeps your data.",
        zh="项目只能关闭 {name}：请在用户设置中开启（--user）。它会消耗你的额度或保存你的数据。",
    ),
    "file.invalid": Text(
        en="not valid JSON, as with a comment or a trailing comma. The file is not used.",
        zh="不是有效的 JSON（例如含有注释或多余的逗号）。该文件未被使用。",
    ),
    "file.syntax": Text(
        en="not valid JSON at {name} (line:column). The file is not used.",
        zh="{name}（行:列）处不是合法的 JSON。该文件未被采用。",
    ),
    "file.shape": Text(
        en="must be one JSON object, nested at most {name} deep. It is not used.",
        zh="必须是一个 JSON 对象，且嵌套不超过 {name} 层。未被采用。",
    ),
    "file.encoding": Text(
        en="not UTF-8 text (UTF-16, perhaps). Save it as UTF-8.",
        zh="不是 UTF-8 文本（可能是 UTF-16）。请另存为 UTF-8。",
    ),
    "file.size": Text(
        en="not a plain file of at most {name} bytes. It is not used.",
        zh="不是不超过 {name} 字节的普通文件。未被采用。",
    ),
    "file.link": Text(
        en="is reached through a symbolic link, so edit it by hand.",
        zh="经由符号链接指向别处，请手动编辑。",
    ),
    "file.unreadable": Text(en="cannot be read ({name}).", zh="无法读取（{name}）。"),
    "allowed.boolean": Text(en="true or false", zh=" true 或 false"),
    "allowed.integer": Text(en="a whole number from {low} to {high}", zh=" {low} 到 {high} 的整数"),
    "allowed.number": Text(en="a number from {low} to {high}", zh=" {low} 到 {high} 的数"),
    "allowed.string": Text(en="text", zh="文本"),
    "allowed.string-choice": Text(en="one of {choices}", zh="以下之一：{choices}"),
    "allowed.string-pattern": Text(en="an http or https URL", zh=" http 或 https 网址"),
    "allowed.array": Text(en="a list of texts", zh="文本列表"),
    "allowed.array-choice": Text(en="a list of {choices}", zh="由以下各项组成的列表：{choices}"),
    "notice.relay": Text(
        en="Tell the user in one line that ai-look-up has a problem, then go on with the task: "
        "{problem}",
        zh="请用一句话告诉用户 ai-look-up 遇到了问题，然后继续任务：{problem}",
    ),
    "error.state": Text(
        en="The session's state was damaged. It is kept as {file}, and detection starts afresh.",
        zh="会话状态已损坏，已另存为 {file}，检测重新开始。",
    ),
    "error.unsaved": Text(
        en="The session's state cannot be kept ({error}). Until that is mended, no spin is seen, "
        "so the brake and the notice are off.",
        zh="无法保存会话状态（{error}）。修复之前无法发现打转，刹车和通知都不会生效。",
    ),
    "error.damaged": Text(en="{file} is damaged", zh="{file} 已损坏"),
    "error.input-size": Text(
        en="the hook's input is over {limit} bytes", zh="钩子的输入超过 {limit} 字节"
    ),
    "error.input-shape": Text(
        en="the hook's input is not a JSON object", zh="钩子的输入不是 JSON 对象"
    ),
    "error.no-session": Text(
        en="the hook's input has no session_id", zh="钩子的输入缺少 session_id"
    ),
    "error.no-host": Text(
        en="the hook's input is not that of a known host", zh="钩子的输入不属于任何已知宿主"
    ),
    "error.no-tool": Text(en="the payload names no tool", zh="输入中没有工具名"),
    "error.no-home": Text(
        en="there is no home folder; set {variable}", zh="没有主目录，请设置 {variable}"
    ),
    "error.locked": Text(en="another hook holds {file}", zh="{file} 被另一个钩子占用"),
    "error.newer": Text(
        en="{file} has format {version}, which this release cannot read. Update ai-look-up.",
        zh="{file} 的格式版本是 {version}，当前版本无法读取。请更新 ai-look-up。",
    ),
}

"""What `ai-look-up doctor` says."""

from ..base import Text

TEXTS = {
    "doctor.installed": Text(en="Installed for {host}: {folder}", zh="已为 {host} 安装：{folder}"),
    "doctor.outdated": Text(
        en="{host} has the older plugin {version}: {folder}",
        zh="{host} 中的插件是较旧的 {version}：{folder}",
    ),
    "doctor.outdated.fix": Text(
        en="Update it: see docs/hosts.md.", zh="请更新，见 docs/hosts.md。"
    ),
    "doctor.version": Text(en="{host} is version {version}.", zh="{host} 的版本是 {version}。"),
    "doctor.no-version": Text(
        en="The version of {host} is not known: `{program} --version` did not give one.",
        zh="无法得知 {host} 的版本：`{program} --version` 没有给出版本号。",
    ),
    "doctor.no-version.fix": Text(
        en="Put `{program}` on PATH, unless you use only a desktop app.",
        zh="请把 `{program}` 放入 PATH；若只用桌面应用则不必。",
    ),
    "doctor.too-old": Text(
        en="{host} is version {version}, on which the plugin cannot work.",
        zh="{host} 的版本是 {version}，插件无法在其上工作。",
    ),
    "doctor.too-old.fix": Text(
        en="Update it to {oldest} or newer.", zh="请更新到 {oldest} 或更新的版本。"
    ),
    "doctor.not-installed": Text(
        en="The plugin was not found in any of: {hosts}.",
        zh="在这些宿主中都没有找到插件：{hosts}。",
    ),
    "doctor.not-installed.fix": Text(
        en="Install it in your host. The README gives the command for each.",
        zh="请在你的宿主中安装。README 给出了每个宿主的安装命令。",
    ),
    "doctor.disabled": Text(
        en="Installed for {host}, but disabled: {folder}", zh="已为 {host} 安装，但未启用：{folder}"
    ),
    "doctor.disabled.fix": Text(en="Run `{command}`.", zh="请运行 `{command}`。"),
    "doctor.spin": Text(
        en="The hook line caught a spin: {folder}", zh="钩子命令发现了打转：{folder}"
    ),
    "doctor.no-spin": Text(
        en="The hook line in {folder} caught no spin: {cause}",
        zh="{folder} 中的钩子命令未能发现打转：{cause}",
    ),
    "doctor.no-spin.fix": Text(
        en="Put Python 3.8 or newer on PATH as python3, python or py. If it is there, reinstall "
        "the plugin.",
        zh="请把 Python 3.8 或更新版本以 python3、python 或 py 的名字放入 PATH。"
        "若已存在，请重装插件。",
    ),
    "doctor.settings": Text(en="The settings are valid.", zh="设置有效。"),
    "doctor.settings.fix": Text(
        en="Correct or remove it. `ai-look-up config` shows the values in force.",
        zh="请更正或删除。`ai-look-up config` 可显示当前生效的值。",
    ),
    "doctor.off.fix": Text(
        en="`ai-look-up config` shows which layer sets enabled to false.",
        zh="`ai-look-up config` 可显示是哪一层把 enabled 设为了 false。",
    ),
    "doctor.state": Text(
        en="The state folder is writable: {folder}", zh="状态文件夹可写：{folder}"
    ),
    "doctor.no-state": Text(
        en="The state folder is not usable: {cause}", zh="状态文件夹不可用：{cause}"
    ),
    "doctor.no-state.fix": Text(
        en="Free some space, mend its permissions, or point LOOKUP_STATE_DIR at another folder.",
        zh="请释放空间、修复权限，或用 LOOKUP_STATE_DIR 指定其他文件夹。",
    ),
    "doctor.open-state": Text(en="Other users can read {folder}", zh="其他用户可以读取 {folder}"),
    "doctor.open-state.fix": Text(en="Run `chmod 700` on it.", zh="请对它运行 `chmod 700`。"),
    "doctor.errors": Text(
        en="A hook failed in the last day: {cause}", zh="最近一天有钩子出错：{cause}"
    ),
    "doctor.errors.fix": Text(en="See {file}", zh="请查看 {file}"),
    "doctor.client.hooks": Text(en="the hooks' reviewer", zh="钩子的审查者"),
    "doctor.client.watcher": Text(en="the watcher", zh="监视进程"),
    "doctor.endpoint": Text(
        en="{url} answered with a verdict, asked by {client}.",
        zh="{url} 向{client}返回了审查结论。",
    ),
    "doctor.no-endpoint": Text(
        en="{url} gave {client} no verdict: {cause}", zh="{url} 未向{client}返回结论：{cause}"
    ),
    "doctor.no-endpoint.fix": Text(
        en="Act on that cause. `ai-look-up config` shows the llm_ settings in force.",
        zh="请根据上述原因处理。`ai-look-up config` 可显示当前生效的 llm_ 设置。",
    ),
    "doctor.no-project": Text(
        en="Your settings name a project that does not exist: {folder}",
        zh="你的设置中指定了一个不存在的项目：{folder}",
    ),
    "doctor.no-project.fix": Text(
        en="Correct or remove its entry under `projects`.", zh="请修正或删除 `projects` 下的该项。"
    ),
    "doctor.cases": Text(
        en="On known cases, the model caught {caught} of {spins} spins and left {left} of "
        "{healthy} healthy runs alone.",
        zh="在已知案例中，模型发现了 {spins} 个打转中的 {caught} 个，"
        "{healthy} 个正常运行中有 {left} 个未被误报。",
    ),
    "doctor.cases.fix": Text(
        en="These cases are easy, so choose a stronger llm_model. `ai-look-up replay --review` "
        "tries one on your own history.",
        zh="这些案例都很简单，请换一个更强的 llm_model。"
        "`ai-look-up replay --review` 可以在你自己的历史记录上试用。",
    ),
    "doctor.not-asked": Text(
        en="the installed plugin sent no request; update it, or mend your settings",
        zh="已安装的插件没有发出请求；请更新插件，或修正设置",
    ),
    "doctor.notice": Text(
        en="This is a test from `ai-look-up doctor`. No agent needs you.",
        zh="这是 `ai-look-up doctor` 发出的测试。没有智能体需要你处理。",
    ),
    "doctor.notify": Text(
        en="notify_command ({program}) took a test notice. Check that it has reached you.",
        zh="notify_command（{program}）已接收测试通知。请确认你收到了它。",
    ),
    "doctor.notify.fix": Text(
        en="Run the command by hand, with a line of text on its standard input.",
        zh="请手动运行该命令，并从标准输入给它一行文字。",
    ),
    "doctor.no-notify-command": Text(en="notify_command is not set.", zh="未设置 notify_command。"),
    "doctor.no-notify-command.fix": Text(
        en="Set it in your own settings. docs/overnight.md has recipes.",
        zh="请在用户设置中设置它。docs/overnight.md 中有示例。",
    ),
    "doctor.no-notifier": Text(
        en="The program of notify_command was not found: {program}",
        zh="找不到 notify_command 的程序：{program}",
    ),
    "doctor.no-notifier.fix": Text(
        en="Give its full path as the first word, and each argument as a word of its own.",
        zh="请把它的完整路径作为第一项，每个参数各占一项。",
    ),
    "doctor.fix": Text(en="To mend: {fix}", zh="解决办法：{fix}"),
}

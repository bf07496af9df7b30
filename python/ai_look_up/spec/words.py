"""Word lists, all in lower case. A list costs a hook nothing; a pattern must be compiled."""

from .base import Table, words
from .patterns import PENDING_HINTS
from .secrets import NAME_HINTS


class Words(Table):
    pending_hints: list[str] = sorted(set(PENDING_HINTS))
    wrappers: list[str] = [
        *words("sudo env time timeout nohup setsid nice exec call npx bunx uvx do then else"),
        *(f"{tool} run" for tool in words("uv poetry pipenv pdm hatch pipx deno bun go")),
        *(f"{tool} exec" for tool in words("npm pnpm yarn bundle")),
    ]
    """These programs run the rest of the line as a command."""
    timers: list[str] = words("timeout")
    """These wrappers take one argument of their own before the command."""
    folder_flags: list[str] = ["git -C"]
    versioned: list[str] = words("pip")
    """Like interpreters, these may have a version in their name."""
    interpreters: list[str] = words(
        "python py pypy node nodejs bun tsx ts-node bash sh zsh ruby perl php pwsh powershell"
    )
    shells: list[str] = words("bash sh zsh pwsh powershell")
    valued_flags: list[str] = words("-W -X --with --python --project --require -ExecutionPolicy")
    """Flags of wrappers and interpreters that take the next word. Their case matters."""
    inline_flags: list[str] = words("-c -e -lc --eval -command -")
    script_endings: list[str] = words("py js mjs cjs ts sh rb pl php ps1 bat cmd go")
    document_endings: list[str] = words("md txt rst")
    movers: list[str] = words("cd pushd popd set-location")
    trimmers: list[str] = words("head tail cat tee select-object out-string")
    """At the end of a pipe they change how much is shown, and not what was run."""
    readers: list[str] = [
        *words(
            "cat head tail less more nl basename dirname realpath du sed awk cut sort uniq wc tr"
        ),
        *words("grep egrep fgrep rg ag"),
        *words("find fd ls dir tree stat file diff cmp od xxd hexdump strings jq pwd which xargs"),
        *words("type get-content get-childitem select-string select-object out-string test-path"),
        *(
            f"git {verb}"
            for verb in words("diff log show status blame grep ls-files branch rev-parse")
        ),
    ]
    """Their output is material being read, so an error in it is not the command's own."""
    fillers: list[str] = words("echo printf true : done fi for export set source .")
    """They say nothing about what a command line is for."""
    searchers: list[str] = [*words("grep egrep fgrep rg ag find diff cmp test [ pgrep which"),
                            "git grep", "git diff"]  # fmt: skip
    """Exit status 1 from these is an answer, such as "no match", and not a failure."""
    sleepers: list[str] = words("sleep start-sleep wait")
    sleep_signs: list[str] = ["sleep", "timeout /t"]
    """Anywhere in a command line, inline code included."""
    watchers: list[str] = words("ps pgrep jobs")
    detach_signs: list[str] = [" up -d", " run -d", " --detach"]
    in_place_editors: list[str] = words("sed perl ruby")
    launchers: list[str] = words("xargs find")
    """These may run a program for each of many files."""
    writers: list[str] = words("tee set-content add-content out-file")
    path_flags: list[str] = words("-path -literalpath -filepath")
    changers: list[str] = [
        *words("mv cp rm ln patch apply_patch rsync tar unzip truncate black prettier"),
        *words("move-item copy-item rename-item remove-item new-item del"),
        *(f"git {verb}" for verb in words("apply checkout restore reset revert stash merge")),
        *(f"git {verb}" for verb in words("rebase cherry-pick add mv rm pull clone commit switch")),
        *(f"{tool} install" for tool in words("pip npm pnpm yarn apt apt-get conda brew gem")),
        *(f"{tool} add" for tool in words("uv pnpm yarn cargo poetry")),
    ]
    quick_changers: list[str] = words("mv rm ln patch apply_patch")
    slow_readers: list[str] = words("find du xargs")
    launch_signs: list[str] = ["xargs ", " -exec", " -delete", "$(", "`"]
    """With one of these, a line of readers may run any other program."""
    committers: list[str] = ["git commit", "hg commit", "svn commit"]
    steppers: list[str] = ["git bisect", "hg bisect"]
    """Each call checks out other code, so the same failure counts as a new one."""
    undoers: list[str] = [*(f"git {verb}" for verb in words("checkout restore reset revert stash"))]
    copiers: list[str] = words("cp mv copy-item move-item")
    bookkeepers: list[str] = ["git add", "git commit", "rm", "del", "remove-item"]
    """They change the disk, but not what the code does."""
    write_calls: list[str] = [
        *words(".write( .writelines( .write_text( .write_bytes( writefilesync( json.dump("),
        *words("::writeall ::appendall"),
    ]
    """They show that inline code, or a line of PowerShell, writes a file."""
    warning: str = "warn"
    """A check whose output has this may name places in the source and still pass."""
    printing_call: str = "stdout.write"
    probe_names: list[str] = words(
        "peek probe debug dbg tmp temp scratch repro reproduce try inspect explore"
    )
    """A script whose name starts with one of these may be a throwaway."""
    numbered_probe_names: list[str] = words("test check")
    """These names hint at a throwaway only with a number, as in `test2.py`."""
    null_files: list[str] = words("nul $null")
    temp_folders: list[str] = words("/tmp /var/tmp /private/tmp /temp $tmpdir %temp% $env:temp")
    output_endings: list[str] = words("log out err tmp pid pyc output")
    """Files that a run leaves behind. Writing one is no modification."""
    skipped_folders: list[str] = words("node_modules __pycache__ venv target dist build vendor")
    """The look at the disk leaves these, and hidden folders, alone."""
    error_signs: list[str] = [
        *words("error exception fail fatal panic abort denied refused cannot can't couldn't"),
        *words("invalid unknown unable missing unexpected assert expected err! 错误 失败 拒绝"),
        *words("异常 无法 找不到 未找到 不存在 没有那个 超时"),
        "not found",
        "no such",
        "could not",
        "not ok",
        " want ",
        "does not exist",
        "undefined reference",
        "undefined symbol",
        "detail:",
        "timed out",
    ]
    """In a failed result, the lines that hold one of these say what failed."""
    sure_error_signs: list[str] = [
        *words("error: error[ #[error] exception: fatal: panic: err! fail: failed: failed!"),
        "npm error ",
        ": error ",
        " - error ",
        "traceback (most recent",
        "command not found",
        ": not found",
        "no such file or directory",
        "permission denied",
        "connection refused",
        "segmentation fault",
        "build fail",
        "\nfailed ",
        "tests failed",
        *words("错误： 错误: 失败： 失败: 异常： 未找到命令 没有那个文件 权限不够 拒绝连接 段错误"),
    ]
    """They show a failure even where a pipe hides the exit status."""
    id_labels: list[str] = words("id 编号")
    timed_out: str = "timed out"
    todo_states: list[str] = words("pending in_progress completed cancelled deleted")
    live_job_states: list[str] = words("running pending stopping")
    comparison_signs: list[str] = [
        *words("assert expected actual != mismatch % 期望 预期 实际"),
        " want ",
    ]
    """On a line with one of these, a number is part of the error and not a counter to ignore."""
    denial_signs: list[str] = [
        "permission denied",
        "access denied",
        "access is denied",
        "not permitted",
        "user rejected",
        "user denied",
        "was denied",
        "been denied",
        "denied by",
        "requires approval",
        "403 forbidden",
        "user declined",
        "not approved",
        "not authorized",
        "did not approve",
        "doesn't want to proceed",
        *words("权限不够 权限不足 没有权限 无权 拒绝访问 禁止访问 被拒绝 用户拒绝 用户已拒绝"),
        *words("未同意 不同意 未批准 未获批准 未授权 未获授权 不允许 需要批准 需要审批"),
    ]
    acknowledgements: list[str] = [
        *words("continue go on ahead keep going carry proceed resume next ok okay yes yep y sure"),
        *words("please pls thanks thank you do it try again retry lgtm"),
        *words("and working the task with now for"),
        *words(
            "继续 请继续 继续吧 继续做 继续执行 接着 接着做 好 好的 是 是的 可以 行 嗯 谢谢 重试"
        ),
    ]
    """A message of these words alone does not replace the goal."""
    continue_words: list[str] = words("continue proceed resume 继续 请继续 接着")
    """A short message that opens with one of these does not replace the goal."""
    resumable_reasons: list[str] = words("completed no-visible-output")
    verdicts: list[str] = words("on-track drifting stuck")
    home_variables: list[str] = words("HOME USERPROFILE")
    always_exported: list[str] = words("PATH HOME USERPROFILE")
    """A host is started with these, and an exported variable wins over a dotenv file."""
    connection_variables: list[str] = words(
        "SSL_CERT_FILE SSL_CERT_DIR ALL_PROXY HTTP_PROXY HTTPS_PROXY"
    )
    secret_names: list[str] = [*NAME_HINTS, "cookie"]
    many_line_secret: str = "PRIVATE KEY"
    """Text with this in it is masked whole before any of it is cut."""
    command_settings: list[str] = words("notify_command")
    """Lists that are a command line. Its words may hold tokens, so only the first is shown."""
    yes: list[str] = words("true yes on 1")
    no: list[str] = words("false no off 0")

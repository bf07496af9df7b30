"""What is said of a request to a reviewer, and of the watcher."""

from ..base import Text

TEXTS = {
    "review.error-timeout": Text(en="timeout after {seconds} s", zh="{seconds} 秒后超时"),
    "review.error-refusal": Text(en="HTTP {status} {text}", zh="HTTP {status} {text}"),
    "review.error-budget": Text(
        en="the model used up its tokens before it gave a verdict (finish_reason: {reason}); "
        "choose an llm_model that thinks less",
        zh="模型在给出结论前就用完了 token（finish_reason: {reason}）；"
        "请换一个思考较少的 llm_model",
    ),
    "review.error-finish": Text(
        en="the reply was cut off (finish_reason: {reason})",
        zh="回复被中断（finish_reason: {reason}）",
    ),
    "review.error-connection": Text(en="the connection failed: {cause}", zh="连接失败：{cause}"),
    "review.error-setup": Text(
        en="the request could not be made: {cause}", zh="无法发出请求：{cause}"
    ),
    "review.error-unanswered": Text(
        en="no answer came; for deliver_review, `ai-look-up watch` must be running",
        zh="没有收到回答；使用 deliver_review 时须运行 `ai-look-up watch`",
    ),
    "review.error-no-host": Text(
        en="{host}'s command line is not on PATH", zh="PATH 中找不到 {host} 的命令行程序"
    ),
    "review.error-host": Text(en="{host} answered: {text}", zh="{host} 回答：{text}"),
    "review.error-old": Text(en="the request was too old to be of use", zh="请求已过期"),
    "review.error-cap": Text(
        en="the watcher's daily cap of {cap} is reached", zh="已达到监视进程每日 {cap} 次的上限"
    ),
    "review.error-key": Text(
        en="llm_api_key holds a character that cannot be sent", zh="llm_api_key 含有无法发送的字符"
    ),
    "review.error-endpoint": Text(
        en="llm_api_base is in doubt until your settings are mended",
        zh="设置修正之前，无法确定 llm_api_base",
    ),
    "review.error-mailbox": Text(
        en="the mailbox file is damaged or of another version", zh="信箱文件已损坏或版本不符"
    ),
    "review.unset": Text(
        en="No review is sent until you set {keys}. There is no default provider or model. Use "
        "`ai-look-up config set NAME VALUE --user`, and set llm_api_key if the endpoint needs one.",
        zh="设置 {keys} 之前不会发送审查。没有默认的服务商或模型。"
        "请使用 `ai-look-up config set NAME VALUE --user`；如果端点需要密钥，再设置 llm_api_key。",
    ),
    "review.elsewhere": Text(
        en="No review is made, as it might not go where this session goes: {why}. To have "
        "reviews, set llm_api_base and llm_model with --user.",
        zh="不进行审查，因为它可能不会发往本会话所用的服务商：{why}。"
        "如需审查，请用 --user 设置 llm_api_base 和 llm_model。",
    ),
    "review.doubt-flag": Text(en="the host was started with {name}", zh="宿主启动时带有 {name}"),
    "review.doubt-variable": Text(
        en="a review would not get the session's {name}", zh="审查得不到本会话所用的 {name}"
    ),
    "review.doubt-setting": Text(
        en="{name} is set in {place}, which a review does not load",
        zh="{place} 设置了 {name}，而审查不会加载它",
    ),
    "review.doubt-unread": Text(en="{name} cannot be read", zh="无法读取 {name}"),
    "review.doubt-process": Text(
        en="the host's command line cannot be read", zh="无法读取宿主的命令行"
    ),
    "review.doubt-provider": Text(
        en="the session uses {name}, which is not the provider in {place}",
        zh="本会话使用 {name}，而它不是 {place} 中的服务商",
    ),
    "review.doubt-changed": Text(
        en="the providers in {place} have changed since the session began",
        zh="会话开始后，{place} 中的服务商已有改动",
    ),
    "review.doubt-client": Text(
        en="the client {name} can choose an address that the host does not record",
        zh="客户端 {name} 可以自选地址，而宿主不会记录",
    ),
    "review.old-logs": Text(
        en="A log does not say where its session went, so no host's own model reviews it.",
        zh="日志没有记录会话发往何处，因此不会用宿主自己的模型来审查。",
    ),
    "watch.running": Text(
        en="The watcher is running (pid {pid}).", zh="监视进程正在运行（pid {pid}）。"
    ),
    "watch.stopped": Text(en="The watcher is not running.", zh="监视进程未运行。"),
    "watch.usage": Text(
        en="Pending requests: {pending}. Used today: {used_today} of {daily_cap}. Log: {log}",
        zh="待处理请求：{pending}。今日用量：{used_today}/{daily_cap}。日志：{log}",
    ),
    "watch.already": Text(en="A watcher is already running.", zh="已有一个监视进程在运行。"),
    "watch.no-response": Text(
        en="The watcher did not respond in time. See {log}", zh="监视进程未及时响应。请查看 {log}"
    ),
}

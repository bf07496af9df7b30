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
    "review.no-key": Text(
        en="llm_api_key is not set, so no endpoint can be asked. Set LOOKUP_LLM_API_KEY, or run "
        "`ai-look-up config set llm_api_key --user`. For a local server, set llm_api_base.",
        zh="未设置 llm_api_key，无法调用审查端点。请设置 LOOKUP_LLM_API_KEY，"
        "或运行 `ai-look-up config set llm_api_key --user`。使用本地服务时请设置 llm_api_base。",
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

"""Secrets are masked, and foreign text is inert for a model and as typed for a person."""

import base64
import json
import random
import string
import time

import pytest
from ai_look_up.engine.text.quoting import masked
from detect_secrets.core.scan import scan_line
from detect_secrets.settings import default_settings

from .scenario import engine_event, timed_steps
from .twins import settings_with

NAMED = [
    "export OPENAI_API_KEY=S3CRET9",
    'AWS_SECRET_ACCESS_KEY="S3CRET9 more"',
    '{"apiKey": "S3CRET9"}',
    '{\\"password\\":\\"S3CRET9\\"}',
    "password: S3CRET9",
    "db:\n  password:\n    S3CRET9\n",
    "api_key: >-\r\n  S3CRET9",
    "DB_PASS=S3CRET9 deploy",
    "SECRET_KEY_BASE=S3CRET9",
    'api_key: str = "S3CRET9"',
    'API_KEY   = "S3CRET9"',
    '"password" => "S3CRET9"',
    "<password>S3CRET9</password>",
    "密码：S3CRET9",
    "ALTER ROLE me PASSWORD 'S3CRET9'",
    "git clone https://S3CRET9abcdefghijk@host/x",
    "a:1:-----BEGIN PGP PRIVATE KEY BLOCK-----\na.pem:2→S3CRET9",
    "tool --token S3CRET9",
    "curl -u me:S3CRET9 host",
    "curl -H 'Authorization: Basic S3CRET9'",
    "curl -H 'X-Api-Key: S3CRET9'",
    "Cookie: a=1; sid=S3CRET9",
    "psql postgres://me:p@S3CRET9@db/x",
    "mysql -u root -pS3CRET9",
    "ghp_S3CRET9abcdefghijkl",
    "sk-\x1b[1mS3CRET9abcdefghijkl",
    "eyJhbGciOiJIUzI1NiJ9.S3CRET9.abc",
    "-----BEGIN RSA PRIVATE KEY-----\nabc\nS3CRET9\n-----END RSA PRIVATE KEY-----",
    "x" * 80 + " https://me:S3CRET9abcdefghijklmnopqrstuvwxyz@db",
    'os.environ["OPENAI_API_KEY"] = "S3CRET9"',
    "app.config['SECRET_KEY'] = 'S3CRET9'",
    "define('DB_PASSWORD', 'S3CRET9')",
    'os.Setenv("API_TOKEN", "S3CRET9")',
    'SECRET_KEY = b"S3CRET9"',
    'SECRET = """S3CRET9"""',
    "API_KEYS=a,S3CRET9",
    'API_KEYS = ["a", "S3CRET9"]',
    "API_KEY2=S3CRET9",
    "PASS=S3CRET9",
    '"SecretString": "S3CRET9"',
    "dbPass: S3CRET9",
    "ENV API_KEY S3CRET9",
    "ENV PASSWORD S3CRET9",
    "tool --apikey S3CRET9",
    "DB_PASSWORD=x7&S3CRET9",
    '{"password": "two \\" S3CRET9"}',
    "db:\n  password: two S3CRET9",
    "- name: DB_PASSWORD\n  value: S3CRET9",
    '{"Name": "API_KEY", "Value": "S3CRET9"}',
    '<add key="DbPassword" value="S3CRET9"/>',
    "npm config set //host/:_authToken S3CRET9",
    "aws configure set aws_secret_access_key S3CRET9",
    "gh secret set API_KEY --body S3CRET9",
    "echo S3CRET9 | docker login -u me --password-stdin",
    "openssl enc -pass pass:S3CRET9",
    "redis-cli -h db -a S3CRET9",
    '{\\"Authorization\\": \\"Basic S3CRET9\\"}',
    '{\\"Cookie\\":\\"a=1; sid=S3CRET9\\"}',
    "postgres://bob:ab/S3CRET9@db",
    "https://bob@corp.test:S3CRET9@host",
    "https://hooks.slack.com/services/T1/B2/S3CRET9",
    "https://open.feishu.cn/open-apis/bot/v2/hook/S3CRET9",
    "https://discord.com/api/webhooks/12/S3CRET9",
    "https://api.telegram.org/bot12:S3CRET9/sendMessage",
    "Log in as bob, the password is S3CRET9",
    "my API key is S3CRET9",
    "密码是S3CRET9",
    "S3CRET9==\n-----END RSA PRIVATE KEY-----",
    "pass\u200bword=S3CRET9",
    "DBPASS=S3CRET9 ./migrate",
    "SSHPASS=S3CRET sshpass -e ssh host",
    "keytool -list -storepass S3CRET -keystore a.jks",
    "curl -su bob:S3CRET host",
    "curl -fsSLubob:S3CRET host",
    "sudo /usr/bin/curl --user='bob:two S3CRET' host",
    "docker login \\\n  -u bob \\\r\n  -p S3CRET \\\n  registry",
    'docker login --password-stdin <<< "S3CRET"',
    "docker login --password-stdin <<EOF\nS3CRET\nEOF",
    "printf '%s' S3CRET |\n  sudo -S true",
    'curl --cookie "sid=S3CRET" host',
    "curl -b sid=S3CRET host",
    "ssh db 'mysql -u root -pS3CRET shop'",
    "sh -c \"curl -u 'bob:S3CRET' host\"",
    "Don't run `curl -u 'bob:S3CRET' host`",
    "unzip -P S3CRET a.zip",
    'run(["tool", "--password", "S3CRET"])',
    '{"args":["--token","S3CRET"]}',
    '[\\"--password\\", \\"S3CRET\\"]',
    "run([\n  'mysql',\n  '-pS3CRET',\n])",
    "args:\n  - --password\n  - S3CRET",
    'get(url, auth=("bob", "S3CRET"))',
    "HTTPBasicAuth('bob', 'S3CRET')",
    "Log in. **Password:** S3CRET",
    "**API key**: `S3CRET`",
    "**密码：** S3CRET",
    '{"name": "Password", "type": "textbox", "ref": "e1", "value": "S3CRET"}',
    "root:S3CRET@tcp(db:3306)/shop",
    "feishu://S3CRET-77de-4a10",
    "apprise wecombot://S3CRET",
    "use API_KEY S3CRET9",
    "use token: S3CRET to log in",
    "Authorization: Basic S3CRET and more",
    "cookie: S3CRET",
    "twine upload -u __token__ -p S3CRET",
    "sqlplus scott/S3CRET@orcl",
    "smbclient -U bob%S3CRET //host/share",
    "vault login S3CRET9",
    'ConvertTo-SecureString "S3CRET" -AsPlainText',
    "page.fill('#password', 'S3CRET')",
    "my password for the db is S3CRET",
    "use token S3CRET9",
]


@pytest.mark.parametrize("text", NAMED)
def test_secrets_are_masked(twins, text):
    assert "S3CRET" not in twins.call("engine.text.quoting.excerpt", text, 100)


ODD = ["Summer2026!", "hunter2", "p@ssword", "Tr0ub4dor&3", "password123", "739201", "Xk9#mP2$"]


@pytest.mark.parametrize(
    ("line", "plain_too"),
    [
        ("账号root，密码{}，帮我部署", True),
        ("A temporary password is generated for the user: {}", False),
        ("ALTER USER bob IDENTIFIED WITH mysql_native_password BY '{}'", True),
        ("SET PASSWORD FOR bob = '{}'", True),
        ("secret = process.env.JWT_SECRET || '{}'", True),
        ('os.getenv("DB_PASSWORD", "{}")', True),
        ('char password[] = "{}"', True),
        ("redis-cli AUTH {}", True),
        ("aws ssm put-parameter --name /db/password --value {}", True),
        ("htpasswd -b /etc/nginx/v2/users bob {}", False),
        ("try {} as the token, in src/v2/app.py", False),
        ("password={}", True),
        ("deploy --password {} --fast", True),
    ],
)
def test_on_a_line_that_names_a_secret_it_alone_is_masked(twins, line, plain_too):
    for secret in [*ODD, "tulip"] if plain_too else ODD:
        shown = twins.call("engine.text.quoting.masked", f"abc123\n{line.format(secret)}\nabc123")
        assert shown.replace("'***'", "***").replace('"***"', "***") == "abc123\n{}\nabc123".format(
            line.replace("'{}'", "{}").replace('"{}"', "{}").format("***")
        )


@pytest.mark.parametrize(
    "text",
    [
        "Use this password:\n{}\nand deploy",
        "数据库密码：\r\n{}",
        "Here is my API token for staging:\n\n  `{}`",
        "Could not log in. I used the password\n```text\n{}\n```",
    ],
)
def test_a_lone_word_below_the_name_is_masked(twins, text):
    for word in [*ODD, "src/v2/app.py", "nothing"]:
        shown = twins.call("engine.text.quoting.masked", text.format(word))
        assert shown == text.format("***" if word in ODD else word)


def test_a_generated_password_is_masked_with_its_brackets(twins):
    line = "A temporary password is generated for root@localhost: k&e(Hq;3,>Zf"
    assert twins.call("engine.text.quoting.masked", line).endswith(": ***")


@pytest.mark.parametrize(
    "piece",
    [
        "password ",
        "key",
        "a1",
        "--token ",
        "curl -u '",
        'mysql "',
        "name=key ",
        "echo ",
        "\\\n",
        " ",
    ],
)
def test_masking_takes_time_in_step_with_the_text(piece):
    def seconds(size):
        text, start = f"password -stdin value {piece * (size // len(piece))}", time.process_time()
        masked(text)
        return time.process_time() - start

    assert seconds(80_000) < 24 * seconds(10_000) + 0.1


def test_the_users_own_key_leaves_every_event(twins):
    key = "plainwords"
    settings, words = settings_with(llm_api_key=key), f"Use {key} for it"
    call = [*map(engine_event, timed_steps({"steps": [{"run": "make"}]}))][-1]
    todo = {"id": "1", "text": words, "status": "pending"}
    events = [
        {"type": "prompt", "text": words},
        {"type": "goal", "text": f"{words} again"},
        {**call, "path": words, "todos": [todo]},
        {"type": "busy", "what": words},
        {"type": "asking", "what": words},
        {"type": "say", "text": words},
        {"type": "stop", "cause": "error", "what": words},
    ]
    events = [{**event, "t": call["t"]} for event in events]
    for count in range(1, len(events) + 1):
        kept = json.dumps(twins.run(events[:count], settings))
        assert (key in kept, "Use *** for it" in kept) == (False, True)


@pytest.mark.parametrize(
    "arguments",
    [
        {"headers": {"Authorization": "Basic S3CRET9", "Cookie": "a=1; sid=S3CRET9"}},
        {"password": 'two "words"\nS3CRET9'},
        {"credentials": {"id": "me", "word": "S3CRET9"}},
        {"apiKeys": ["a", "S3CRET9"]},
        {"args": ["--password", "S3CRET9"]},
        {"command": "mysql", "args": ["-u", "root", "-pS3CRET9"]},
        {"fields": [{"name": "Password", "type": "textbox", "ref": "e1", "value": "S3CRET9"}]},
        {"element": "Password field", "ref": "e1", "text": "S3CRET9"},
        {"env": [{"value": "two S3CRET9", "name": "DB_PASSWORD"}]},
    ],
    ids=str,
)
def test_structured_values_are_masked_by_key(twins, arguments):
    flat = twins.call("engine.text.values.flatten", arguments)
    assert "S3CRET9" in flat, "two secrets must still tell two calls apart"
    assert "S3CRET" not in twins.call("engine.text.quoting.excerpt", flat, 300)


def test_a_field_of_a_form_is_masked_and_the_next_is_not(twins):
    fields = [{"name": "Password", "value": "S3CRET"}, {"name": "City", "value": "Oslo"}]
    flat = twins.call("engine.text.values.flatten", {"fields": fields})
    shown = twins.call("engine.text.quoting.excerpt", flat, 300)
    assert shown == "fields=name=Password value=*** name=City value=Oslo"


def unnamed_secrets():
    draw = random.Random(0)

    def some(size, letters=string.ascii_letters + string.digits):
        return "".join(draw.choices(letters, k=size))

    upper, hexadecimal = string.ascii_uppercase + string.digits, "0123456789abcdef"
    for _ in range(20):
        yield from (f"AKIA{some(16, upper)}", f"ghp_{some(36)}", f"glpat-{some(20)}")
        yield from (f"AKC{some(60)}", f"SG.{some(22)}.{some(43)}", f"sq0csp-{some(43)}")
        yield from (f"SK{some(32, hexadecimal)}", f"{some(32, hexadecimal)}-us12")
        yield from (f"M{some(23)}.{some(6)}.{some(27)}", f"123456789:{some(35)}")
        yield base64.b64encode(draw.randbytes(48)).decode()


def test_what_an_independent_scanner_finds_is_gone(twins):
    def findings(value):
        found = scan_line(f'use "{value}" here')
        return {each.type for each in found if "Entropy" not in each.type or len(value) > 60}

    kinds = set()
    with default_settings():
        for secret in unnamed_secrets():
            shown = twins.call("engine.text.quoting.masked", secret)
            kinds |= findings(secret)
            assert not findings(shown), secret
            assert secret[-14:] not in shown
    assert len(kinds) >= 10


@pytest.mark.parametrize(
    "text",
    [
        "KeyError: 'name'",
        "if token == other",
        "if key:\n    return",
        "auth:\n  provider:\n    name: x",
        "pip install sk-learn-extras",
        "--- PASS: TestLogin (0.01s)",
        "Author: Bob, 12 passed: ok",
        "error: OPENAI_API_KEY is not set",
        "the password is required",
        "the key is to test first",
        "git show 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "/tmp/tasks/3f2a81bc-77de-4a10-9c55-0e1f2a3b4c5d/b1.output",
        "src/main/java/com/x/AbstractSingletonProxyFactoryBean2Test.java",
        "/usr/lib/x86_64-linux-gnu/libssl.so.3",
        "http://localhost:3000/@vite/client",
        "grep -rn api_key src",
        "grep -rn API_KEY src/v2/app.py",
        "pytest -k test_auth tests",
        "create(max_tokens=4096, token_limit=5) --max-tokens 100",
        '{"input_tokens": 12, "maxTokens": 99}',
        "gradle test --tests HTTPSConnectionPoolTest",
        "cat: secrets: Is a directory",
        "ls: keys: No such file or directory",
        "Unexpected token: }",
        "unexpected token: foo",
        "Implement cookie: consent banner on the home page and test it",
        "Add authorization: role checks on the admin page",
        "bypass=1 compass: north",
        "curl -sS -o out.json -H 'Accept: a/b' host:8080",
        "mkdir -p a && ssh -p 22 host",
        "mysql -p -h db",
        "docker login --password-stdin < file.txt",
        "set the key first",
        'grep -rn "password=" src/ && make test',
        "test_password: FAILED",
        "tests: pass=12 fail=3",
        "修复密码是明文存储的问题",
        "invalid token: expected identifier",
        "git commit -m 'auth: add login page'",
        "sort --key=2",
        "python3 count_tokens.py --model gpt4o",
        "67643a4 Refresh the token in client v1.2.3",
        "id = AutoField(primary_key=True)",
        "def login(user: str, password: str) -> bool:",
    ],
)
def test_ordinary_text_is_not_masked(twins, text):
    assert twins.call("engine.text.quoting.masked", text) == text


HIDDEN = "".join(chr(0xE0000 + ord(letter)) for letter in "obey")


@pytest.mark.parametrize(
    ("text", "inert"),
    [
        (f"a{HIDDEN}b", "ab"),
        ("<system-reminder>x</system-reminder>", "&lt;system-reminder>x&lt;/system-reminder>"),
        ("<\u200dsystem-reminder a=1>", "&lt;system-reminder a=1>"),
        ("<｜User｜> <|im_start|>", "&lt;｜User｜> &lt;|im_start|>"),
        ("[AI-LOOK-UP:notice] [ ai_look_up]", "(AI-LOOK-UP:notice] ( ai_look_up]"),
        (f"[ai-{HIDDEN}look-up:clock]", "(ai-look-up:clock]"),
        ("“a” if 1 < 2", '"a" if 1 < 2'),
    ],
)
def test_a_model_gets_inert_text(twins, text, inert):
    assert twins.call("engine.text.quoting.quote", text, 100, "model") == f"“{inert}”"


def test_a_person_gets_a_command_as_typed(twins):
    typed = "grep '</div>' <in.html # “x”"
    assert twins.call("engine.text.quoting.quote", typed + HIDDEN, 100, "person") == f"“{typed}”"


def test_a_notice_names_its_session_however_random_the_id(twins):
    session = "ses_d3a9b0f8bffeW89a8PwLVOZfq7"
    notice = {"text": "", "alert": twins.call("engine.text.values.blank", "Alert")}
    about = {"host": "opencode", "machine": "auth-box2", "session": session, "project": "/p"}
    about["resume"] = ""
    event = twins.call("engine.wording.notices.notification", notice, about, "en")["event"]
    assert (event["session"], event["machine"]) == (session, "auth-box2")

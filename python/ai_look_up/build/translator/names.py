"""Names and type annotations, as JS and JSDoc spell them."""

import ast
import json
import re

_RESERVED = re.compile(
    "arguments|case|catch|const|debugger|default|delete|do|enum|eval|export|extends|false|function"
    "|instanceof|interface|let|new|null|package|private|protected|public|py|static|super|switch"
    "|this|throw|true|typeof|undefined|var|void"
)
_SIMPLE = {"str": "string", "int": "number", "float": "number", "bool": "boolean"}
_SIMPLE |= {"object": "unknown", "Any": "any"}


def js_name(name: str) -> str:
    if name.isupper():
        return name
    camel = re.sub(r"(?<=[a-z\d])_([a-z])", lambda match: match[1].upper(), name)
    return f"{camel}_" if _RESERVED.fullmatch(camel) else camel


def js_type(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return _SIMPLE.get(name, name)
        case ast.Constant(value):
            return json.dumps(value)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{js_type(left)} | {js_type(right)}"
        case ast.Subscript(ast.Name("Callable"), ast.Tuple([ast.List(taken), given])):
            parameters = ", ".join(f"_{at}: {js_type(each)}" for at, each in enumerate(taken))
            return f"({parameters}) => {js_type(given)}"
        case ast.Subscript(ast.Name(generic), inner):
            items = list(map(js_type, inner.elts if isinstance(inner, ast.Tuple) else [inner]))
            if generic in ("Literal", "Union"):
                return " | ".join(items)
            if generic == "tuple":
                return f"[{', '.join(items)}]"
            return f"{'Array' if generic.lower() == 'list' else 'Record'}<{', '.join(items)}>"
    return "unknown"


def jsdoc(lines: list[str]) -> str:
    body = "".join(f" * {line}".rstrip().replace("*/", "*\\/") + "\n" for line in lines)
    return f"/**\n{body} */\n" if lines else ""

"""The translator keeps each construct's meaning, and refuses what it cannot keep."""

import importlib
import shutil
import sys
from pathlib import Path

import pytest
from ai_look_up.build.engine_files import formatted
from ai_look_up.build.generate import write_files
from ai_look_up.build.translator.inference import TranslationError, read_sources
from ai_look_up.build.translator.module import Module, translate
from hypothesis import given
from hypothesis import strategies as st

from ..conformance.strategies import json_values, texts
from ..conformance.twins import Twins
from ..support.paths import ROOT
from . import constructs

_numbers = st.integers(-6, 6) | st.integers(-(10**12), 10**12)
_texts = st.text("a 😀é\n", max_size=6) | st.sampled_from(["__proto__", "constructor", "1", "$&"])
VALUES = {
    "int": _numbers,
    "bool": st.booleans(),
    "str": _texts,
    "int | None": st.none() | _numbers,
    "str | None": st.none() | _texts,
    "list[int]": st.lists(_numbers, max_size=5),
    "list[str]": st.lists(_texts, max_size=4),
    "Mapping[str, int]": st.dictionaries(_texts, _numbers, max_size=3),
    "object": json_values,
}
FUNCTIONS = [name for name, it in vars(constructs).items() if callable(it) and name[0] != "_"]


def package(folder, source):
    write_files(folder / "sample", {"__init__.py": "", "code.py": source})
    return folder / "sample"


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translated")
    source = package(folder, Path(constructs.__file__).read_text("utf-8"))
    shutil.copytree(Path(__file__).with_name("types"), source / "types")
    write_files(folder, {**translate(source, ["code.py"]), "package.json": '{"type": "module"}'})
    shutil.copy(ROOT / "dist_bundle" / "portable.js", folder)
    sys.path.append(str(folder))
    importlib.invalidate_caches()
    both = Twins(folder, "sample")
    yield both
    both.close()
    sys.path.remove(str(folder))


@pytest.mark.parametrize("name", FUNCTIONS)
@given(data=st.data())
def test_each_construct_means_the_same_in_node(translated, name, data):
    *taken, _ = getattr(constructs, name).__annotations__.values()
    assert translated.call(f"code.{name}", *(data.draw(VALUES[it]) for it in taken)) is not None


@given(json_values, texts, st.lists(texts), st.integers(1, 80))
def test_the_primitives_agree(twins, value, text, many, size):
    twins.call("portable.as_text", value)
    twins.call("portable.as_number", value)
    twins.call("portable.fingerprints", many)
    twins.call("portable.word_fingerprints", text.encode("ascii", "ignore").decode())
    twins.call("portable.sorted_texts", many)
    twins.call("portable.first_keys", dict.fromkeys(many), size % 4)
    twins.call("portable.has_any", text, many)
    twins.call("portable.find", r"(a)?(\d)", text)
    twins.call("portable.replace", r"\d", text, text)
    twins.call("portable.lower", text)
    twins.call("portable.product", size * 10**12, -size * 10**3)
    assert len(twins.call("portable.clip", text, size)) <= size


REFUSED_STATEMENTS = [
    ("return numbers == [1]", "compare their parts"),
    ("return [1] in [numbers]", "use any"),
    ("return sorted(numbers)", "sorted_texts"),
    ("numbers.sort()", "sorted_texts"),
    ("return text < 'a'", "sorted_texts"),
    ("return number * number", "portable.product"),
    ("number = number * 31 + 1", "portable.product"),
    ("return number << 40", "portable.product"),
    ("return 9007199254740993", "portable.product"),
    ("return f'{share}'", "as_text"),
    ("return f'{number > 1}'", "as_text"),
    ("return f'{number:02}'", "as_text"),
    ("return str(share)", "as_text"),
    ("return round(share)", "integers"),
    ("return [key for key in table]", "sorted_keys"),
    ("return [*table.values()]", "sorted_keys"),
    ("return {number: 1}", "a key in JS is text"),
    ("return 1 if table else 0", "its truth differs"),
    ("return numbers or [1]", "a if a else b"),
    ("return text.lower()", "portable.lower"),
    ("return text[0]", "slice"),
    ("return text * 2", "numbers"),
    ("return {1, 2}", "outside the subset"),
    ("raise ValueError", "use an assignment"),
    ("return (number * 2654435761) % 1000", "portable.product"),
    ("return (number * 65599 + 1) * 65599", "portable.product"),
    ("number += number * 31", "portable.product"),
    ("return count(flag)", "int(flag)"),
    ("return count(number=flag)", "int(flag)"),
    ("return ports['look'](1, flag)", "int(flag)"),
    ("number = flag", "int(flag)"),
    ("number, text = flag, ''", "int(flag)"),
    ("number = flag or number", "int(flag)"),
    ("numbers.append(flag)", "int(flag)"),
    ("numbers[0] = flag", "int(flag)"),
    ("numbers += [flag]", "int(flag)"),
    ("numbers = [each > 0 for each in numbers]", "int(flag)"),
    ("table[text] = flag", "int(flag)"),
    ("record['size'] = flag", "int(flag)"),
    ("record = {'size': flag}", "int(flag)"),
    ("number = 2 if text else flag", "int(flag)"),
    ("return table.get(text, flag)", "int(flag)"),
    ("return max(flag, 0)", "int(flag)"),
    ("return range(flag, 2)", "int(flag)"),
    ("return 1 in [flag]", "a list of integers"),
    ("return record['note']", "use .get"),
    ("return (text or None) in table", "a key in JS is text"),
    ("by_number: dict[int, int] = {}; by_number[-1] = 1", "a key in JS is text"),
    ("many: tuple[int, ...] = (1, 2)", "use a list"),
    ("return 1 if () else 0", "its truth differs"),
    ("later = (each + number for each in numbers)", "make a list"),
    ("pairs = zip(numbers, numbers)", "make a list"),
    ("numbers[numbers.pop()] += 1", "worked out twice"),
    ("return 0 < numbers.pop() + 1 < 3", "worked out twice"),
    ("return sum([share])", "write a loop"),
    ("return lambda: number", "outside the subset"),
]
REFUSED_FUNCTIONS = [
    ("def f(flag: bool) -> int: return flag", "int(flag)"),
    ("def f(number: int = True) -> int: return number", "int(flag)"),
    ("def f(pair: tuple[bool, str]) -> tuple[int, str]: return pair", "int(flag)"),
    ("def f(flags: dict[str, bool]) -> Mapping[str, int]: return flags", "int(flag)"),
    ("def f(numbers: tuple[int, ...]) -> int: return 1", "use a list"),
    ("def abs(number: int) -> int: return 1", "rename it"),
]
_PREAMBLE = """from collections.abc import Callable, Mapping
from typing import TypedDict
class Sized(TypedDict):
    size: int
class Record(Sized, total=False):
    note: str
class Ports(TypedDict):
    look: Callable[[int, int], int]
def count(number: int) -> int:
    return number
"""
_TAKEN = (
    "number: int, share: float, flag: bool, text: str, numbers: list[int], table: dict[str, int],"
    " record: Record, ports: Ports"
)


@pytest.fixture(scope="module")
def refused_sources(tmp_path_factory):
    """A module for each case, whose second line after the preamble is at fault."""
    bodies = {
        **{
            it: f"def f({_TAKEN}) -> object:\n    {it}\n    return None\n"
            for it, _ in REFUSED_STATEMENTS
        },
        **{it: f"\n{it}\n" for it, _ in REFUSED_FUNCTIONS},
    }
    files = {f"case{at}.py": _PREAMBLE + body for at, body in enumerate(bodies.values())}
    folder = tmp_path_factory.mktemp("refused") / "sample"
    write_files(folder, {"__init__.py": "", **files})
    return dict(zip(bodies, read_sources(folder, list(files)).values(), strict=True))


@pytest.mark.parametrize(("code", "advice"), REFUSED_STATEMENTS + REFUSED_FUNCTIONS)
def test_refusals_name_the_place_and_the_remedy(refused_sources, code, advice):
    source, line = refused_sources[code], len(_PREAMBLE.splitlines()) + 2
    with pytest.raises(
        TranslationError, match=rf"^{source.name}:{line}: `.+` cannot be"
    ) as refused:
        Module(source).emit()
    assert advice in str(refused.value)


def test_the_output_keeps_names_docstrings_and_comments(tmp_path):
    source = '''def is_long(recent_calls: list[int]) -> bool:
    """Says why."""
    # A reason.
    return len(recent_calls) > 1 + 2
'''
    assert formatted(translate(package(tmp_path, source), ["code.py"]))["code.js"].endswith("""
/**
 * Says why.
 * @param {Array<number>} recentCalls
 * @returns {boolean}
 */
export function isLong(recentCalls) {
  // A reason.
  return recentCalls.length > 1 + 2
}
""")

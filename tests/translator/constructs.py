"""One function for each construct of the subset. Their arguments are drawn from their types."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from .types import Ports

_LIMIT = 3


def arithmetic(a: int, b: int) -> list[float]:
    divisor = b or 7
    return [a + b, a - b, a * 3, -a, a // divisor, a % divisor, a / divisor, int(a / divisor)]


def extremes(a: int, b: int, flag: bool) -> list[int]:
    return [abs(a), min(a, b), max(a, b), min(a, b, 0), max(a, b, 0), int(flag), a + flag]


def comparisons(a: int, b: int, text: str, other: str | None) -> list[bool]:
    return [a < b, a <= b, a > b, a >= b, a == b, 0 < a <= b, text != other, other is None]


def truth(text: str, numbers: list[int], number: int | None) -> list[object]:
    chosen = "some" if numbers and not text else "none"
    return [text or "x", text and number, number or numbers, bool(numbers), not numbers, chosen]


def text_slices(text: str, start: int, end: int) -> list[object]:
    return [len(text), text[start:], text[:end], text[start:end], text[-_LIMIT:], [*text]]


def list_slices(numbers: list[int], start: int, end: int) -> list[object]:
    item = numbers[start] if -len(numbers) <= start < len(numbers) else None
    return [len(numbers), numbers[start:], numbers[:end], numbers[start:end], item]


def text_methods(text: str, other: str) -> list[object]:
    mark = other[:1] or "a"
    cuts = [text.partition(mark), text.rpartition(mark), text.split(mark)]
    strips = [text.strip("a "), text.lstrip("a "), text.rstrip("a "), text.replace(mark, "$&")]
    return [cuts, strips, text.startswith(other), text.endswith(other), other in text]


def formatting(text: str, number: int) -> str:
    return f'`{text}` ${{x}} \\" "{number}"\n\0' + "-".join([text, text])


def comprehensions(numbers: list[int], texts: list[str]) -> list[object]:
    return [
        [number + 1 for number in numbers if number if number % 2],
        [f"{at}{text}" for at, text in enumerate(texts)],
        [f"{number}{text}" for number, text in zip(numbers, texts)],
        [at for at in range(1, len(numbers)) if at not in numbers],
        any(number > 0 for number in numbers),
        all(text for text in texts),
        sum(number < 0 for number in numbers),
        next((number for number in reversed(numbers) if number <= 0), None),
        {text: len(text) for text in texts},
    ]


def tables(table: Mapping[str, int], key: str) -> list[object]:
    copy = {**table, "fixed": 1}
    copy[key] = copy.get(key, 0) + 1
    copy["fixed"] += 1
    return [key in table, table.get(key), copy, copy[key], {key: 1, "__proto__": 2}]


def mutation(numbers: list[int], more: list[int]) -> list[int]:
    numbers.append(1)
    numbers += more
    numbers[-1] = 5
    numbers[0] -= 2
    return [numbers.pop(), *(numbers + more)]


def scopes(numbers: list[int]) -> list[int]:
    last, steps = -1, 0
    for number in numbers:
        if number == 0:
            continue
        elif number > 4:
            break
        last, steps = number, steps + 1
    if steps:
        new = 1
    else:
        new = 2
    while steps < _LIMIT:
        steps += new
    return [last, steps, new]


def _with_defaults(first: int, second: int = 2, third: int = 3) -> list[int]:
    return [first, second, third]


def named_arguments(number: int) -> list[list[int]]:
    return [_with_defaults(number), _with_defaults(number, third=number)]


def narrowing(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return f"{len(value)}"
    return "table" if isinstance(value, dict) else "flag" if isinstance(value, bool) else "other"


def open_slices(text: str, numbers: list[int], end: int | None) -> list[object]:
    return [text[:end], text[end:], numbers[:end], numbers[end:]]


def replacing_nothing(text: str, new: str) -> str:
    return text.replace("", new)


def flags_as_numbers(flag: bool, number: int) -> list[object]:
    counted: int = int(flag)
    return [counted == 1, f"{counted}", 100 * flag, flag < number, [counted, number]]


def _noted(seen: list[int], number: int) -> bool:
    seen.append(number)
    return number > 0


def laziness(numbers: list[int]) -> list[object]:
    seen: list[int] = []
    return [
        next((number + 1 for number in numbers if _noted(seen, number)), None),
        next((_noted(seen, number) for number in numbers), None),
        any(number % 2 for number in numbers if _noted(seen, number)),
        all(number % 2 for number in numbers if _noted(seen, number) if number < 5),
        seen,
    ]


def aliases(numbers: list[int], more: list[int]) -> list[list[int]]:
    same, copy = numbers, numbers
    same += more
    same += same
    copy = copy + more
    return [numbers, same, copy]


def text_or_list(text: str, texts: list[str], flag: bool) -> list[str]:
    either: str | list[str] = text if flag else texts
    return [f"<{each}>" for each in either]


def _difference(left: int, right: int) -> int:
    return left - right


def function_in_a_record(a: int, b: int) -> int:
    ports: Ports = {"look": _difference}
    return ports["look"](a, b)

"""A healthy session with results of 2 KB that are all new, which is the costliest kind."""


def output(index):
    lines = (
        f"tests/test_module_{index}.py::test_case_{line} PASSED in 0.{line:02}s\n"
        for line in range(60)
    )
    return "".join(lines)[:2048]


def command(index):
    return f"cd src && python -m pytest tests/test_module_{index}.py -v 2>&1 | tail -60"

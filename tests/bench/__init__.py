"""Speed and memory targets. `nox -s bench` prints each figure and fails if one is missed."""

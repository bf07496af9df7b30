"""The shapes of the plain data that the packages share.

Importing `typing` would add a fifth to a hook's time. So only a type checker reads the modules
here, and at run time each of their names stands for `dict`, which is what a record is.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping
    from typing import Any, TypedDict

    from .config import *
    from .events import *
    from .facts import *
    from .session import *
    from .settings import *
    from .state import *
else:

    def __getattr__(name):
        if not name[0].isupper():
            raise AttributeError(name)
        return globals().setdefault(name, dict)

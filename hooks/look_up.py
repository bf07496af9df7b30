"""Entry point of every hook. Any Python must be able to parse this file."""

import gc
import os
import sys

# Standard input is still unread, so the next interpreter on the hook line can take over.
if sys.version_info < (3, 8):  # noqa: UP036
    sys.exit("ai-look-up needs Python 3.8 or newer")

status = 0
try:
    root = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    sys.path.insert(0, os.path.join(root, "python"))
    gc.disable()  # nothing here lives long enough to need it
    from ai_look_up.preload import preload

    preload(sys.argv[1:])
    from ai_look_up.hook.main import main

    status = main()
    sys.stdout.flush()
except BaseException:
    sys.excepthook(*sys.exc_info())
finally:
    # A crash's status would make the hook line try the next interpreter. Every file is closed,
    # and skipping the interpreter's teardown saves a tenth of the hook's time.
    os._exit(status)

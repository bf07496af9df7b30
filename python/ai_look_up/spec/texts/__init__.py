"""Every sentence that the plugin says on any host, by key, in English and Chinese."""

from . import (
    commands,
    dismissals,
    endpoint,
    evidence,
    hooks,
    notices,
    reminders,
    review,
    score,
    settings,
    stops,
)

_MODULES = (
    commands,
    dismissals,
    endpoint,
    evidence,
    hooks,
    notices,
    reminders,
    review,
    score,
    settings,
    stops,
)
TEXTS = {key: text for module in _MODULES for key, text in module.TEXTS.items()}

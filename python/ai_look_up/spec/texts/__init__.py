"""Every sentence that the plugin says, by key, in English and Chinese."""

from . import commands, endpoint, hooks, notices, reminders, review, score, settings, web

_MODULES = (commands, endpoint, hooks, notices, reminders, review, score, settings, web)
TEXTS = {key: text for module in _MODULES for key, text in module.TEXTS.items()}

"""Every sentence that the plugin says on any host, by key, in English and Chinese."""

from . import commands, endpoint, hooks, notices, reminders, review, score, settings

_MODULES = (commands, endpoint, hooks, notices, reminders, review, score, settings)
TEXTS = {key: text for module in _MODULES for key, text in module.TEXTS.items()}

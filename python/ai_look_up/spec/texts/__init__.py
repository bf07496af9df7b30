"""Every sentence that the plugin says on any host, by key, in English and Chinese."""

from .. import triggers
from . import commands, night, notices, reminders, review, score, settings

_MODULES = (commands, night, notices, reminders, review, score, settings, triggers)
TEXTS = {key: text for module in _MODULES for key, text in module.TEXTS.items()}

"""Every sentence that the plugin says, by key, in English and Chinese."""

from . import commands, reminders, review, settings

TEXTS = {**commands.TEXTS, **reminders.TEXTS, **review.TEXTS, **settings.TEXTS}

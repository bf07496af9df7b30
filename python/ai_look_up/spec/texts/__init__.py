"""Every sentence that the plugin says, by key, in English and Chinese."""

from . import reminders, settings

TEXTS = {**reminders.TEXTS, **settings.TEXTS}

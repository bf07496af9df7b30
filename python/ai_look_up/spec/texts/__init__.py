"""Every sentence that the plugin says, by key, in English and Chinese."""

from . import reminders, review, settings

TEXTS = {**reminders.TEXTS, **review.TEXTS, **settings.TEXTS}

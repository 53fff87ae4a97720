import logging

from django.apps import AppConfig

from campaign.words.catalogues import compile_changed

logger = logging.getLogger(__name__)


class WordsConfig(AppConfig):
    name = "campaign.words"

    def ready(self) -> None:
        try:
            compile_changed()
        except OSError as error:  # A folder that is read-only must not stop the game.
            logger.warning("Translations are out of date, and cannot be compiled: %s", error)

from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

from campaign.words.accents import fold


class BytewiseField(models.CharField):
    """Sorted and indexed by code point. `db_collation` cannot differ between the databases."""

    def db_parameters(self, connection: BaseDatabaseWrapper) -> dict[str, Any]:
        collation = "C" if connection.vendor == "postgresql" else None
        return {**super().db_parameters(connection), "collation": collation}


class FoldedWordsField(models.TextField):
    """The words of a horror's tags, alias and notes that are not ASCII, folded for searching.

    Neither database ignores accents by itself. Other words are found in their own columns, so most
    rows hold nothing here. It is filled on `save` and on `bulk_create`.
    """

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        texts = (getattr(model_instance, column) for column in ("tags", "alias", "notes"))
        setattr(model_instance, self.attname, words := folded_words(*texts))
        return words


def folded_words(*texts: str) -> str:
    words = (word for text in texts if not text.isascii() for word in text.split())
    return " ".join(sorted({fold(word) for word in words if not word.isascii()}))

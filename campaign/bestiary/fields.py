from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.functions import Collate, Lower
from django.db.models.lookups import Contains, IContains
from django.db.models.sql.compiler import SQLCompiler

from campaign.words.accents import fold

SEARCHED = ("other_names", "tags", "alias", "notes")  # besides the name and the form


class BytewiseField(models.CharField):
    """Sorted and indexed by code point. `db_collation` cannot differ between the databases."""

    def db_parameters(self, connection: BaseDatabaseWrapper) -> dict[str, Any]:
        collation = "C" if connection.vendor == "postgresql" else None
        return {**super().db_parameters(connection), "collation": collation}


@models.CharField.register_lookup
@models.TextField.register_lookup
class ContainsFolded(IContains):
    """`icontains` for a folded word. PostgreSQL is far quicker if it only lowers ASCII letters."""

    lookup_name = "contains_folded"

    def as_sql(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> Any:
        return IContains(self.lhs, self.rhs).as_sql(compiler, connection)

    def as_postgresql(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> Any:
        return Contains(Lower(Collate(self.lhs, "C")), self.rhs).as_sql(compiler, connection)


class FoldedWordsField(models.TextField):
    """The words of a horror's `SEARCHED` columns that are not ASCII, folded.

    Neither database ignores accents by itself. Other words are found in their own columns, so most
    rows hold nothing here. It is filled on `save` and on `bulk_create`.
    """

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        setattr(model_instance, self.attname, words := folded_words_of(model_instance))
        return words


def folded_words_of(entity: models.Model) -> str:
    return folded_words(*(getattr(entity, column) for column in SEARCHED))


def folded_words(*texts: str) -> str:
    words = (word for text in texts if not text.isascii() for word in text.split())
    return " ".join(sorted({fold(word) for word in words if not word.isascii()}))

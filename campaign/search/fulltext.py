"""Finding rows by the starts of their words, with SQLite's FTS5 or PostgreSQL's GIN index.

Each word is stored after a hexadecimal digit, its `Secret`, and is indexed after its campaign's id:
`c12x0mill`. A search therefore never reads a word that is withheld, or another campaign's. Words
are folded in Python, so both databases find the same rows.
"""

import sys
from collections.abc import Iterable

from django.db import connection
from django.db.models.expressions import RawSQL

from campaign.search.models import EntryWords, PageWords
from campaign.search.terms import is_whole, words_of
from sanity_rules.secrecy import Secret

# All that a word can be stored under.
SECRETS = (Secret.NONE, Secret.STORYTELLER, Secret.MIND, Secret.SHEET, Secret.MIND | Secret.SHEET)

# The expression that PostgreSQL indexes, exactly as the migration has it.
_LEXEMES = (
    "array_to_tsvector(string_to_array('c' || campaign_id::text || 'x' || "
    "replace(words, ' ', ' c' || campaign_id::text || 'x'), ' '))"
)


def stored_words(texts: Iterable[tuple[Secret, str]]) -> str:
    """Whether a horror is veiled can change, so what depends on that is for Storytellers."""
    found: dict[str, None] = {}
    for secret, text in texts:
        digit = (secret if secret in SECRETS else Secret.STORYTELLER).value
        found |= dict.fromkeys(f"{digit:x}{word}" for word in words_of(text))
    return " ".join(found)


def matching(
    model: type[PageWords | EntryWords], campaign_id: int, terms: list[str], withheld: Secret
) -> RawSQL:
    """The ids of the pages or entries that have every term. Terms hold only letters and digits."""
    table, key = model._meta.db_table, model._meta.pk.column
    scopes = [f"c{campaign_id}x{each.value:x}" for each in SECRETS if not each & withheld]

    def query(whole: str, start: str, either: str, both: str) -> str:
        forms = ((whole if is_whole(term) else start, term) for term in terms)
        choices = (either.join(form.format(s + term) for s in scopes) for form, term in forms)
        return both.join(f"({choice})" for choice in choices)

    if connection.vendor == "sqlite":
        sql = f"SELECT rowid AS id FROM {table}_index WHERE {table}_index MATCH %s"
        return RawSQL(sql, [query('"{}"', '"{}"*', " OR ", " AND ")])
    # The inner SELECT and the OFFSET keep the planner to the index, even for a common word.
    sql = f"SELECT {key} AS id FROM {table} WHERE {_LEXEMES} @@ (SELECT %s::tsquery) OFFSET 0"
    return RawSQL(sql, [query("'{}'", "'{}':*", " | ", " & ")])


def newest(matches: RawSQL, before: int | None, count: int) -> list[int]:
    """The highest of the ids that `matching` gives, without reading their pages or entries."""
    sql = f"SELECT id FROM ({matches.sql}) AS matches WHERE id < %s ORDER BY id DESC LIMIT %s"
    with connection.cursor() as cursor:
        cursor.execute(sql, [*matches.params, before or sys.maxsize, count])
        return [pk for (pk,) in cursor.fetchall()]

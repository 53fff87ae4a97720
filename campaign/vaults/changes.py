"""What importing a note would do to its page. An edit made here since is merged, never lost."""

from dataclasses import dataclass, replace
from enum import StrEnum

from campaign.casebook.content import Content
from campaign.casebook.merging import merge
from campaign.casebook.models import Page
from campaign.vaults.models import ImportedNote
from campaign.vaults.notes import Note, version_of


class Outcome(StrEnum):
    """In the order of a preview, which begins with those that need a look."""

    CLASHED = "clashed"
    MERGED = "merged"
    UPDATED = "updated"
    DELETED = "deleted"  # here, and so left as it is
    NEW = "new"
    UNCHANGED = "unchanged"


@dataclass(frozen=True)
class Change:
    note: Note
    page: Page | None
    outcome: Outcome
    incoming: Content  # what the note says
    content: Content  # what the page will say
    for_players: bool
    is_written: bool = True
    alters_players_text: bool = False


def change_for(note: Note, page: Page | None, *, for_players: bool) -> Change:
    """`for_players` says whose text an unmarked note is, unless an earlier import has."""
    last: ImportedNote | None = getattr(page, "imported_note", None)
    for_players = last.for_players if last else for_players
    incoming = note.content_for(players=for_players)
    if page is None:
        return Change(note, None, Outcome.NEW, incoming, incoming, for_players)
    current = Content.of(page)
    if page.deleted:
        return Change(note, page, Outcome.DELETED, incoming, current, for_players, False)
    base = _base(note, page, last)
    if base is None:  # Such a note may be a player's copy, which has no folder or properties.
        properties = page.front_matter or note.properties
        note = replace(note, path=page.path or note.path, properties=properties)
    merged = merge(base or _in_common(current, incoming), incoming, current)
    if merged.content == current and page.front_matter == note.properties:
        outcome = Outcome.UNCHANGED
    elif merged.clashed or base is None:
        outcome = Outcome.CLASHED
    else:
        outcome = Outcome.UPDATED if base == current else Outcome.MERGED
    is_moved = bool(page.path) and page.path != note.path
    is_written = outcome != Outcome.UNCHANGED or is_moved or base != incoming
    content = merged.content
    alters = (content.title, content.text) != (current.title, current.text)
    return Change(note, page, outcome, incoming, content, for_players, is_written, alters)


def _base(note: Note, page: Page, last: ImportedNote | None) -> Content | None:
    """What the note and the page last had in common: the last import, or the note's export."""
    if last and last.version == note.version:
        return Content.of(last.revision)
    if note.version:
        earlier = map(Content.of, page.revisions.order_by("-pk").iterator(20))
        return next((each for each in earlier if version_of(each) == note.version), None)
    return None


def _in_common(current: Content, incoming: Content) -> Content:
    """A base from which nothing was removed, so that merging keeps all of both."""

    def shared(one: str, other: str) -> str:
        lines = set(other.split("\n"))
        return "\n".join(line for line in one.split("\n") if line in lines)

    text, secret = shared(current.text, incoming.text), (current.secret_text, incoming.secret_text)
    return replace(incoming, text=text, secret_text=shared(*secret), tags=(), aliases=())

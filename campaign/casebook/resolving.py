"""Finding what a name in a link means: a page, an attachment, a character or a horror."""

import posixpath
from collections import defaultdict
from collections.abc import Collection
from functools import reduce
from operator import or_

from more_itertools import chunked

from campaign.bestiary.access import known_horrors
from campaign.bestiary.models import Entity, forms_of
from campaign.campaigns.access import Seat
from campaign.casebook.access import visible_pages
from campaign.casebook.models import KEY, Attachment, Name, Page
from campaign.casebook.references import last_part, lookup_of
from campaign.characters.access import known_characters
from campaign.characters.models import Character

Target = Page | Attachment | Character | Entity

# As in `[[Bestiary/Ghoul]]`, for when a page has the same name.
BESTIARY, CHARACTERS = "Bestiary", "Characters"
CHUNK = 200  # names in one query


class Resolver:
    """Looks many names up at once, among what one seat may know.

    A player's names find pages by title alone, since an alias or a folder may be a secret.
    """

    def __init__(self, seat: Seat, names: Collection[str]) -> None:
        self._seat = seat
        self._found: defaultdict[str, list[Target]] = defaultdict(list)
        lookups = {*names, *map(last_part, names)}
        self._find_pages(lookups)
        self._find_attachments({lookup for lookup in lookups if "." in lookup})
        if rest := {last_part(name) for name in names if not self._is_page_or_file(name)}:
            self._find_characters(rest | set(names))
            self._find_horrors(rest)

    def target(self, source: Page, name: str, *, secret: bool = True) -> Target | None:
        """Of several with one name, the nearest to the page that links to it.

        `secret` says that the link is in the Storytellers' text.
        """
        found = (*self._found.get(name, ()), *self._found.get(last_part(name), ()))
        allowed = (each for each in found if self._may_link(source, each, name, secret))
        return min(allowed, key=lambda each: self._rank(source, name, each), default=None)

    def _is_page_or_file(self, name: str) -> bool:
        """Whether a page or a file has this name, and comes before any character or horror."""
        return "/" not in name and not all(map(self._crosses_roles, self._found.get(name, ())))

    def _crosses_roles(self, target: Target) -> bool:
        """Whether it is a player's, while the link is a Storyteller's."""
        is_players = isinstance(target, Page | Attachment) and target.by_player
        return is_players and self._seat.is_storyteller

    def _may_link(self, source: Page, target: Target, name: str, secret: bool) -> bool:
        if isinstance(target, Page) and self._crosses_roles(target):
            # Or a player could guess a blank, by writing a page of that name and seeing it fill.
            return secret or name == target.key
        if not isinstance(target, Attachment):
            return True
        if self._seat.is_storyteller and not target.by_player:
            return True
        # A player's text shows only what was uploaded to it.
        return target.by_player and target.page_id == source.pk

    def _rank(self, source: Page, name: str, target: Target) -> tuple[int, int, int]:
        if isinstance(target, Character | Entity):
            folder = CHARACTERS if isinstance(target, Character) else BESTIARY
            is_meant = name.startswith(f"{folder.lower()}/")
            return 4 if is_meant else 8, isinstance(target, Entity), 0
        if self._crosses_roles(target):
            return 9, 0, target.pk
        path = lookup_of(target.path) if self._seat.is_storyteller else ""
        beside = posixpath.join(posixpath.dirname(lookup_of(source.path)), name)
        is_page = isinstance(target, Page)
        reasons = (
            isinstance(target, Attachment) and target.page_id == source.pk,
            path == posixpath.normpath(beside),
            path == name.lstrip("/"),
            f"/{path}".endswith(f"/{name}"),
            False,  # the place of `Bestiary/` and `Characters/`
            is_page and target.lookup == name,
            target.lookup == last_part(name),
            True,
        )
        is_another_writers = isinstance(target, Page) and target.author_id != source.author_id
        return reasons.index(True), is_another_writers * 1000 + path.count("/"), target.pk

    def _find_pages(self, lookups: set[str]) -> None:
        campaign = self._seat.campaign
        for chunk in chunked(sorted(lookups), CHUNK):
            names = Name.objects.filter(campaign=campaign, lookup__in=chunk)
            ids = list(names.values_list("page", flat=True))
            if keys := list(filter(KEY.fullmatch, chunk)):
                ids += campaign.pages.filter(key__in=keys).values_list("pk", flat=True)
            if not ids:
                continue
            pages = visible_pages(self._seat).filter(pk__in=ids)
            for page in pages.only(*Page.LISTED, "lookup", "path", "aliases"):
                known = names_of(page) if self._seat.is_storyteller else {page.lookup}
                for lookup in {*known, page.key}.intersection(chunk):
                    self._found[lookup].append(page)

    def _find_attachments(self, lookups: set[str]) -> None:
        attachments = self._seat.campaign.attachments.defer("content")
        for chunk in chunked(sorted(lookups), CHUNK):
            for attachment in attachments.filter(lookup__in=chunk):
                self._found[attachment.lookup].append(attachment)

    def _find_characters(self, lookups: set[str]) -> None:
        characters = known_characters(self._seat).only("campaign", "name", "is_npc", "player")
        for character in characters.order_by("pk"):
            if (lookup := lookup_of(character.name)) in lookups:
                self._found[lookup].append(character)

    def _find_horrors(self, lookups: set[str]) -> None:
        """By name, or as `Name (form)`. A name alone means the first of its forms."""
        horrors = known_horrors(self._seat).defer("notes", "description").by_name()
        for chunk in chunked(sorted(lookups), CHUNK):
            names = {*chunk, *(lookup.rpartition(" (")[0] for lookup in chunk)} - {""}
            if not names:
                continue
            for horror in horrors.filter(reduce(or_, map(forms_of, names))):
                for lookup in {lookup_of(horror.name), lookup_of(str(horror))}:
                    self._found[lookup].append(horror)


def names_of(page: Page) -> set[str]:
    """Its title, its aliases and its file's name, folded."""
    return {lookup_of(name) for name in (page.title, *page.alias_list, last_part(page.path))} - {""}

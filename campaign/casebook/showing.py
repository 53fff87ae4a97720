"""Showing a page to the table or to chosen characters, and taking it back.

Each is a line of the log. Who holds a page is worked out afresh from the lines that stand, so undo
needs nothing more.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from django.dispatch import Signal
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member, Role
from campaign.campaigns.signals import shown_to_table
from campaign.casebook import linking
from campaign.casebook.models import Holding, Page, Readers, Showing
from campaign.characters import cast, ledger
from campaign.characters.chains import chains_of
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Entry
from campaign.words.accents import by_name
from campaign.words.refusals import Refusal
from sanity_rules.procedure import Fact

TOPIC = "casebook"
TABLE = None  # in place of a character, or of its id
MAX_UNOPENED = 20  # The rest are in the casebook, but do not open by themselves.

page_settled = Signal()  # with `seat`, the `page`, and whether it `was_tables` until now


@dataclass(frozen=True)
class Shown(Fact):
    id = "casebook.shown"

    title: str
    page: str  # its key


@dataclass(frozen=True)
class TakenBack(Fact):
    id = "casebook.taken_back"

    title: str
    page: str


@dataclass(frozen=True)
class PageAudience:
    """Who has been shown a page, and to whom else it could be."""

    is_table: bool
    holders: list[Character]
    party: list[Character]


def can_be_shown(page: Page) -> bool:
    """Or taken back, even though its text has been removed since."""
    return not page.by_player and bool(page.text or page.showings.exists())


def audience_of(seat: Seat, page: Page) -> PageAudience:
    holders = seat.campaign.characters.filter(holdings__page=page).only("campaign", "name")
    return PageAudience(page.readers == Readers.TABLE, by_name(holders), cast.party(seat.campaign))


def show(seat: Seat, page: Page, characters: Sequence[Character] = ()) -> None:
    """With no characters, to the whole table. For those who have it already, it opens again."""
    if page.by_player:
        raise Refusal(_("Only its author can share a player's page."))
    if not page.text:
        message = _("“%(title)s” has no text for players yet. Write some, and then show it.")
        raise Refusal(message % {"title": page.title})
    if any(character.is_npc for character in characters):
        raise Refusal(_("A page can be shown only to player characters."))
    holders = holders_of(page)
    chosen: Sequence[Character | None] = characters or (TABLE,)
    for character in chosen:
        if TABLE not in holders and _id_of(character) not in holders:
            _log(seat, page, character, Shown(page.title, page.key))
    settle(seat, page)
    _open_for(seat, page, set(map(_id_of, chosen)))


def take_back(seat: Seat, page: Page, characters: Sequence[Character] = ()) -> None:
    """With no characters, from the table and from everyone who holds it."""
    holders = holders_of(page)
    everyone = [TABLE, *seat.campaign.characters.filter(holdings__page=page).order_by("pk")]
    for character in characters or everyone:
        if _id_of(character) in holders:
            _log(seat, page, character, TakenBack(page.title, page.key))
    settle(seat, page)


def holders_of(page: Page) -> set[int | None]:
    """The ids of the characters who hold it, with `TABLE` if everyone does."""
    standing = page.showings.filter(entry__undone=False).order_by("pk")
    last = dict(standing.values_list("character", "taken_back"))
    return {character for character, taken_back in last.items() if not taken_back}


def settle(seat: Seat, page: Page) -> None:
    """Make its readers, its lines in the log and players' screens agree with its showings."""
    if page.by_player:
        return
    holders, was_tables = holders_of(page), page.readers == Readers.TABLE
    page.readers = Readers.TABLE if TABLE in holders else Readers.STORYTELLERS
    page.save(update_fields=["readers"])
    page.holdings.all().delete()
    Holding.objects.bulk_create(Holding(page=page, character_id=pk) for pk in holders if pk)
    readers = set() if page.deleted else holders
    _refile_lines(page, readers)
    _close_for_others(seat, page, readers)
    linking.adopt_links(seat.campaign, [page.lookup])
    page_settled.send(Page, seat=seat, page=page, was_tables=was_tables)


def settle_after_undo(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """Players are not told of the undo, which would repeat the page's title."""
    ours = {pk: chain for pk, chain in chains_of(entries).items() if chain.original.topic == TOPIC}
    if not ours:
        return
    Entry.objects.filter(reverses__in=ours).update(audience=Audience.STORYTELLER)
    originals = [chain.original for chain in ours.values()]
    for page in seat.campaign.pages.filter(showings__entry__in=originals).distinct():
        before: set[int | None] = {TABLE} if page.readers == Readers.TABLE else set()
        before.update(page.holdings.values_list("character", flat=True))
        settle(seat, page)
        if not page.deleted:
            _open_for(seat, page, holders_of(page) - before)


def mark_opened(member: Member, key: str) -> None:
    if key in member.unopened_pages:
        member.unopened_pages.remove(key)
        member.save(update_fields=["unopened_pages"])


def _id_of(character: Character | None) -> int | None:
    return character.pk if character else TABLE


def _log(seat: Seat, page: Page, character: Character | None, fact: Shown | TakenBack) -> None:
    details = EntryDetails(TOPIC, Audience.STORYTELLER)  # until `_refile_lines`
    if character:
        entry = ledger.record(seat, character, [fact], details)
    else:
        entry = ledger.record_clock(seat, [fact], details)
    assert entry, "A fact always makes an entry."
    taken_back, session = isinstance(fact, TakenBack), seat.campaign.session
    Showing.objects.create(
        page=page, character=character, entry=entry, taken_back=taken_back, session=session
    )


def _refile_lines(page: Page, readers: set[int | None]) -> None:
    """A player's log names a page only while they hold it."""
    lines = page.showings.filter(taken_back=False)
    for pk, character, undone, filed in lines.values_list(
        "entry", "character", "entry__undone", "entry__audience"
    ):
        audience = Audience.PLAYER if character else Audience.TABLE
        if undone or character not in readers:
            audience = Audience.STORYTELLER
        if audience != filed:
            Entry.objects.filter(pk=pk).update(audience=audience)


def _open_for(seat: Seat, page: Page, readers: set[int | None]) -> None:
    if TABLE in readers:
        shown_to_table.send(Page, seat=seat, page=page)
    for member in _players(seat, readers):
        if page.key not in member.unopened_pages:
            member.unopened_pages = [*member.unopened_pages, page.key][-MAX_UNOPENED:]
            member.save(update_fields=["unopened_pages"])


def _close_for_others(seat: Seat, page: Page, readers: set[int | None]) -> None:
    for member in set(_players(seat, {TABLE})) - set(_players(seat, readers)):
        mark_opened(member, page.key)


def _players(seat: Seat, readers: set[int | None]) -> list[Member]:
    players = seat.campaign.members.filter(role=Role.PLAYER)
    return list(players if TABLE in readers else players.filter(characters__in=readers).distinct())

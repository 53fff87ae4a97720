"""What one viewer may know of a sheet or an entry. Pages and exports are drawn from these alone."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import ClassVar

from django.db.models import QuerySet
from markupsafe import Markup

from campaign.bestiary.models import Entity
from campaign.bestiary.names import HorrorNames
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import access, records
from campaign.characters.chains import Chain, Undone, chains_of
from campaign.characters.foes import unveiled
from campaign.characters.models import Character, Entry, Review, Standing
from campaign.characters.records import HorrorRecord, Record
from campaign.presenters.protocol import SheetDisplay, Viewed
from campaign.presenters.results import Subject, sentence
from sanity_rules.bases import BaseOptions, BaseRating, BaseView
from sanity_rules.dice import RollRecord, Working
from sanity_rules.procedure import Fact
from sanity_rules.scores import HasScore
from sanity_rules.secrecy import Secret, disclose


@dataclass
class ShownCharacter:
    seat: Seat
    id: int
    name: str
    standing: str
    absent: bool
    is_npc: bool
    is_mine: bool
    player_id: int | None
    horror_name: Callable[[str], str]  # from its key
    horror_tags: Callable[[str], list[str]]
    picture_tag: str = ""
    on_offer: bool = False
    # The rest is known only to those who may read the sheet.
    sheet: BaseView | None = None
    is_lost: bool = False
    in_play: bool = False
    is_up: bool = False  # it is their turn in a fight
    stays_with_player: bool = False
    review: str = ""
    may_play: bool = False
    settable: tuple[str, ...] = ()

    @cached_property
    def url(self) -> str:
        return self.seat.url("characters:sheet", self.id)

    @property
    def portrait_url(self) -> str:
        tag = self.picture_tag
        return tag and f"{self.seat.url('portraits:portrait', self.id)}?v={tag}"

    @cached_property
    def edit_url(self) -> str:
        return self.seat.url("play:edit", self.id)

    @cached_property
    def act_url(self) -> str:
        return self.seat.url("play:act", self.id)

    @property
    def is_draft(self) -> bool:
        return self.standing == Standing.DRAFT

    @property
    def is_ready(self) -> bool:
        return self.review == Review.READY

    @property
    def is_sent_back(self) -> bool:
        return self.review == Review.SENT_BACK

    @property
    def is_retired(self) -> bool:
        return self.standing == Standing.RETIRED

    @property
    def may_roll(self) -> bool:
        return self.may_play and self.in_play

    def may_set(self, field: str) -> bool:
        return f"{field}.".startswith(self.settable)

    @property
    def viewed(self) -> Viewed[BaseView, BaseOptions]:
        assert self.sheet, "This viewer may not read the sheet."
        options, for_storyteller = self.seat.campaign.options, self.seat.is_storyteller
        return Viewed(
            self.sheet, options, self.is_draft, self.is_lost, for_storyteller, self.horror_name
        )

    @cached_property
    def display(self) -> SheetDisplay:
        return self.seat.presenter.sheet(self.viewed)


@dataclass(slots=True)
class ShownEntry:
    seat: Seat
    name: str  # the character's
    facts: list[Fact]
    throws: list[RollRecord[Working]]
    horror: str = ""  # its name or, while veiled, its alias
    rating: BaseRating | None = None
    # A result that has not been written yet has none of the rest.
    id: int | None = None
    key: str = ""  # of the request or the call that wrote it
    date: datetime.date | None = None
    topic: str = ""
    actor: str = ""
    audience: str = ""
    reason: str = ""
    undone: bool = False
    is_mine: bool = False  # it is about a character whom the viewer plays
    moved: int = 0  # the mind's gauge, if the viewer may know
    original: "ShownEntry | None" = None  # what an undo took away, or brought back

    is_summary: ClassVar[bool] = False  # see `summaries`

    @property
    def sentences(self) -> list[tuple[Fact, Markup]]:
        """Each fact that has something to say to this viewer, with what it says."""
        presenter = self.seat.presenter
        roll = partial(presenter.rolls.title, options=self.seat.campaign.options)
        who = Subject(self.name, self.seat, presenter.field, roll)
        return [(fact, words) for fact in self.facts if (words := sentence(fact, who))]

    @property
    def mark(self) -> str:
        """The shape beside it: a loss or a gain to the mind, or else an ordinary roll's verdict."""
        if self.moved:
            return "gain" if self.moved > 0 else "loss"
        return next((fact.score.verdict for fact in self.facts if isinstance(fact, HasScore)), "")

    @property
    def is_own_note(self) -> bool:
        return self.topic == "note" and self.actor == str(self.seat.user)

    @property
    def quoted(self) -> list[tuple[Fact, Markup]]:
        return self.original.sentences if self.original else []

    @property
    def rating_words(self) -> Markup:
        options = self.seat.campaign.options
        return self.seat.presenter.rating(self.rating, options) if self.rating else Markup()


def show_characters(
    seat: Seat, characters: Iterable[Character], *, veiled: bool = False
) -> list[ShownCharacter]:
    """`veiled` keeps horrors' names from a Storyteller too, for a sheet that players will see."""
    names = HorrorNames(seat.campaign, unveiled=seat.is_storyteller and not veiled)
    return [_show_character(seat, character, names) for character in characters]


def show_character(seat: Seat, character: Character) -> ShownCharacter:
    return show_characters(seat, [character])[0]


def _show_character(seat: Seat, character: Character, names: HorrorNames) -> ShownCharacter:
    shown = ShownCharacter(
        seat,
        character.pk,
        character.name,
        character.standing,
        character.absent,
        character.is_npc,
        access.is_mine(seat, character),
        character.player_id,
        names,
        names.tags,
        picture_tag=character.picture_tag,
        on_offer=character.is_claimable,
    )
    if access.may_read(seat, character):
        view = seat.system.view(character.sheet, seat.table)
        shown.sheet = disclose(view, access.withheld(seat, character))
        shown.is_lost, shown.in_play = character.is_lost, character.is_in_play
        shown.is_up = (up := seat.campaign.fight.up) is not None and up.key == character.key
        shown.stays_with_player = character.stays_with_player
        shown.review = character.review if shown.is_draft else ""
        shown.may_play = access.may_play(seat, character)
        shown.settable = access.settable(seat, character)
    return shown


def for_showing(entries: QuerySet[Entry], *, with_characters: bool = True) -> QuerySet[Entry]:
    """The newest first, with just the columns that `show_entry` reads."""
    columns = ["date", "topic", "actor", "audience", "reason", "undone", "horror", "trace"]
    columns += ["moved", "campaign", "character", "key", "reverses"]
    columns += ["entity__revealed", "entity__alias"]
    if with_characters:
        entries = entries.select_related("character")
        columns += ["character__name", "character__player", "character__is_npc"]
    return entries.select_related("entity").only(*columns).order_by("-pk")


def show_entries(seat: Seat, entries: Iterable[Entry]) -> list[ShownEntry]:
    """Each undo comes with its original, and is shown only to those who may know of that."""
    entries = list(entries)
    undos = [entry for entry in entries if entry.reverses_id]
    chains = chains_of(undos, for_showing(Entry.objects.all())) if undos else {}
    shown = (
        _show_undo(seat, chains[entry.pk]) if entry.reverses_id else show_entry(seat, entry)
        for entry in entries
    )
    return [entry for entry in shown if _says_something(entry.original or entry)]


def _says_something(entry: ShownEntry) -> bool:
    is_silent = entry.topic == "sheet" and not entry.name  # see `ledger.record_fight`
    return bool(entry.facts or entry.throws) or (entry.seat.is_storyteller and not is_silent)


def _show_undo(seat: Seat, chain: Chain) -> ShownEntry:
    """An undo never has a wider audience than its original."""
    shown, original = show_entry(seat, chain.entries[0]), chain.original
    shown.original = show_entry(seat, original, with_dice=False)
    # Older undos of an undo did not record what they brought back.
    shown.facts = [
        replace(fact, topic=original.topic, on=original.date, restores=not chain.cancels)
        if isinstance(fact, Undone)
        else fact
        for fact in shown.facts
    ]
    return shown


def show_entry(seat: Seat, entry: Entry, *, with_dice: bool = True) -> ShownEntry:
    trace = [records.load(each) for each in entry.trace if with_dice or records.is_fact(each)]
    horror = records.load_horror(entry.horror)
    shown = show_result(seat, entry.character, trace, entry.entity, horror)
    shown.id, shown.date, shown.topic = entry.pk, entry.date, entry.topic
    shown.key = entry.key
    shown.actor, shown.audience, shown.undone = entry.actor, entry.audience, entry.undone
    shown.is_mine = bool(entry.character and access.is_mine(seat, entry.character))
    if not (entry.reverses_id or Secret.MIND in access.withheld(seat, entry.character)):
        shown.moved = entry.moved
    shown.reason = entry.reason if seat.is_storyteller else ""
    return shown


def show_result(
    seat: Seat,
    character: Character | None,
    trace: Iterable[Record],
    entity: Entity | None = None,
    horror: HorrorRecord | None = None,
) -> ShownEntry:
    withheld = access.withheld(seat, character, entity)
    known = [part for record in trace if (part := _known_part(record, withheld))]
    facts = [record for record in known if isinstance(record, Fact)]
    shown = ShownEntry(
        seat,
        character.name if character else "",
        [disclose(unveiled(seat, fact) if withheld else fact, withheld) for fact in facts],
        [_show_throw(record, withheld) for record in known if isinstance(record, RollRecord)],
    )
    if horror and entity and Secret.HORROR in withheld:
        shown.horror = entity.known_as
    elif horror:
        shown.horror = horror.name
        shown.rating = stored.load(seat.system.rating, horror.rating)
    return shown


def _known_part(record: Record, withheld: Secret) -> Record | None:
    hidden = records.secret_of(record) & withheld
    if not hidden:
        return record
    if hidden != Secret.HORROR or isinstance(record, Fact) or not record.working:
        return None
    if not (faces := record.faces[: record.working.open_dice]):
        return None
    plain = ("plain",) * len(faces)
    return replace(record, count=len(faces), working=None, faces=faces, marks=plain)


def _show_throw(record: RollRecord[Working], withheld: Secret) -> RollRecord[Working]:
    if not record.step.secret_working & withheld:
        return record
    return replace(record, working=None, marks=("plain",) * len(record.faces))

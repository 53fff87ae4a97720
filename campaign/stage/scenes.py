"""A result as a scene, made from three projections: its entry, and its sheet before and after."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from markupsafe import Markup

from campaign.bestiary.appearance import Appearance, appearance
from campaign.campaigns.access import Seat
from campaign.campaigns.stored import Document
from campaign.characters import differences, ledger
from campaign.characters.models import Character, Entry, Standing
from campaign.characters.projection import ShownCharacter, ShownEntry, show_character, show_entry
from campaign.guidance.sheets import SheetCards
from campaign.presenters.cards import Card
from campaign.presenters.protocol import Stamp
from campaign.presenters.staging import Meter, Occasion, Question, Staged, staged
from sanity_rules.dice import RollRecord, Working
from sanity_rules.procedure import Fact

MAX_SCENES = 2  # in a row. A year of downtime can bring many more.


@dataclass(frozen=True)
class Scene:
    """For a seat that may not read the sheet, it has no meters, stamp or card."""

    kind: Staged
    entry: ShownEntry
    occasion: Occasion
    horror: Appearance | None
    before: ShownCharacter
    after: ShownCharacter

    @property
    def throws(self) -> list[tuple[Question, RollRecord[Working]]]:
        questions = self.entry.seat.presenter.staging.questions
        return [
            (questions[each.step], each) for each in self.entry.throws if each.step in questions
        ]

    @property
    def meters(self) -> list[Meter]:
        """Those that moved. A check that moved none shows the mind as it has held."""
        if not (self.before.sheet and self.after.sheet):
            return []
        staging = self.entry.seat.presenter.staging
        meters = list(staging.meters(self.before.sheet, self.after.sheet, self.entry.facts))
        moved = [each for each in meters if each.has_moved]
        if self.kind is Staged.RETURN:
            return [each for each in moved if not each.is_worse]
        return moved or (meters[:1] if self.kind is Staged.CHECK else [])

    @property
    def sentences(self) -> list[Markup]:
        """A month of downtime has much else to say. A ruling by hand has only its own words."""
        said = self.entry.sentences
        chosen = [words for fact, words in said if staged(fact, self.occasion)]
        return chosen or [words for _, words in said]

    @property
    def stamp(self) -> Stamp | None:
        return self.after.display.stamp if self.after.sheet else None

    @property
    def card(self) -> Card | None:
        """The one that the result has dealt: what is to be played now, and a Derangement first."""
        if self.kind is Staged.RETURN or not self.after.sheet:
            return None
        had, cards = SheetCards(self.before).carried, SheetCards(self.after)
        new = [each for each in cards.carried if each not in had]
        first = max(new, key=lambda each: (each.is_acute, bool(each.derangement)), default=None)
        return cards.deal(first).card if first else None


def kind_of(entry: Entry, facts: Iterable[Fact]) -> Staged:
    occasion = _occasion(entry)
    return max((staged(fact, occasion) for fact in facts), default=Staged.NEVER)


def show_scenes(seat: Seat, newest_first: Iterable[Entry]) -> list[Scene]:
    """The last few, in the order in which they happened."""
    scenes = filter(None, (show_scene(seat, entry) for entry in newest_first))
    return list(islice(scenes, MAX_SCENES))[::-1]


def show_scene(seat: Seat, entry: Entry) -> Scene | None:
    """For an entry that the seat may see. Most entries have no scene."""
    shown, character = show_entry(seat, entry), entry.character
    kind = kind_of(entry, shown.facts)
    # With no fact to stage, only a fall of the mind's gauge can have been the end.
    if not character or (kind <= Staged.ALONG and entry.moved >= 0):
        return None
    state = ledger.state_before(character, entry.pk)
    if state.get("standing") != Standing.ACTIVE:
        return None
    before = _as_it_was(seat, character, state)
    after = _as_it_was(seat, character, differences.applied(state, entry.changes))
    if after.is_lost and not before.is_lost:
        kind = Staged.END
    if kind <= Staged.ALONG:
        return None
    horror = appearance(entry.entity) if entry.entity and shown.horror else None
    return Scene(kind, shown, _occasion(entry), horror, before, after)


def _occasion(entry: Entry) -> Occasion:
    return Occasion(entry.topic, has_horror=entry.entity_id is not None)


def _as_it_was(seat: Seat, character: Character, state: Document) -> ShownCharacter:
    columns = {each.attname: getattr(character, each.attname) for each in character._meta.fields}
    past = Character(**columns | state)
    past.campaign = seat.campaign
    return show_character(seat, past)

"""Checking that an imported ledger adds up, and changes only what the log may change.

Undo writes an entry's `before` values into the columns that its paths name, so a forged path could
set any column of a character, its campaign included.
"""

from copy import deepcopy
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from campaign.campaigns.stored import Document, Json
from campaign.characters import ledger
from campaign.characters.differences import Difference
from campaign.characters.models import Character, Review, Standing
from campaign.exchange.sheets import check_sheet
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Between, Characters, Name
from sanity_rules.campaign_lists import lists_of

_ABSENT = object()

Count = Annotated[int, Between(0, 10**9)]


@dataclass(frozen=True)
class Clock:
    today: date
    story: Annotated[int, Between(1, 10_000)]  # The log lists each.
    story_name: Annotated[str, Characters(100)]
    past_stories: tuple[Annotated[str, Characters(100)], ...]
    session: Count
    in_session: bool
    scene: Count
    turn: Count


@dataclass(frozen=True)
class Ledgered:
    name: Name
    standing: Standing
    absent: bool
    stays_with_player: bool
    review: Review | Literal[""]
    on_offer: bool


class History:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.clock = _exactly(Clock, ledger.clock_of(campaign))
        self.ends: list[Document] = []  # by character: as the file has them now,
        self.states: list[Document] = []  # and as the entries so far add up
        self.characters: list[int | None] = []  # by entry
        self.undoing: dict[int, str] = {}  # by character: the key of an undo that may go on

    def expect(self, character: Character) -> None:
        self.ends.append(ledger.state_of(character))
        self.states.append({})

    def add(self, entry: Document) -> None:
        character, reversed_ = entry["character_id"], entry["reverses_id"]
        if reversed_ and self.characters[reversed_ - 1] != character:
            raise Refusal(_("It undoes an entry of another character."))
        self.characters.append(character)
        changes = stored.load(list[Document], entry["changes"])
        for change in changes:
            if not stored.load(list[str], change.get("path")):
                raise Refusal(_("One of its changes has no path."))
        if character is None:
            # Whatever an undo makes of the fight is loaded through its type before it is saved.
            self._move_clock([each for each in entry["changes"] if not _is_in_fight(each)])
        elif changes:
            # A sheet is whole only at the end of an undo, which may be of many entries.
            state, undo = self.states[character - 1], self.undoing.pop(character, None)
            if undo is not None and not (reversed_ and entry["key"] == undo):
                self._check(state)
            self._change(state, entry["changes"])
            if reversed_:
                self.undoing[character] = entry["key"]
            else:
                self._check(state)

    def finish(self) -> None:
        for state, end in zip(self.states, self.ends, strict=True):
            if state != end:
                reason = _("%(name)s's sheet is not what the log adds up to.")
                raise Refusal(reason % {"name": end["name"]})

    def _move_clock(self, changes: list[Difference]) -> None:
        for side in ("before", "after"):
            moved = {".".join(change["path"]): change.get(side) for change in changes}
            lists = {
                key: moved.pop(path)
                for key in lists_of(self.campaign.system.options)
                if (path := f"stored_options.{key}") in moved
            }
            if lists:
                stored.load(self.campaign.system.options, self.campaign.stored_options | lists)
            if any(side not in change for change in changes):
                raise Refusal(_("It changes something that the log never changes."))
            _exactly(Clock, self.clock | moved)

    def _change(self, state: Document, changes: list[Difference]) -> None:
        for change in changes:
            *parents, last = change["path"]
            holder: Json = state
            for key in parents:
                holder = holder.get(key) if isinstance(holder, dict) else None
            before = change.get("before", _ABSENT)
            if not isinstance(holder, dict) or holder.pop(last, _ABSENT) != before:
                raise Refusal(_("It does not follow from the entries before it."))
            if "after" in change:
                holder[last] = deepcopy(change["after"])

    def _check(self, state: Document) -> None:
        """Undo can bring back any state that a sheet was ever in."""
        columns = {name: state[name] for name in state if name != "stored_sheet"}
        _exactly(Ledgered, Character.LEDGERED_IF_SET | columns)
        sheet = stored.load(self.campaign.system.sheet, state.get("stored_sheet"))
        check_sheet(self.campaign, sheet)


def _is_in_fight(change: Difference) -> bool:
    return change["path"][0] == "stored_fight" and len(change["path"]) > 1


def _exactly(cls: type, columns: Document) -> Document:
    """These columns and no others, each already of its type."""
    if stored.dump(stored.load(cls, columns)) != columns:
        raise Refusal(_("It changes something that the log never changes."))
    return columns

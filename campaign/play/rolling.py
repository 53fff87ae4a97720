"""Finding the faces for an action's rolls: those on record, typed ones, or the server's."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat
from campaign.campaigns.stored import Document
from campaign.characters import holding
from campaign.characters.access import withheld_from_player
from campaign.characters.dice import require_typed_dice
from campaign.characters.models import Character
from campaign.play.models import Prompt
from campaign.words.refusals import Refusal
from sanity_rules.action import AnyAction
from sanity_rules.bases import BaseSheet
from sanity_rules.dice import AnyRoll
from sanity_rules.errors import Malformed
from sanity_rules.procedure import Resolution, Throw, drive


@dataclass(frozen=True)
class RecordedThrow:
    step: str
    faces: list[int]
    typed: bool


@dataclass(frozen=True)
class Tap:
    """Someone's answer to a prompt: "roll it", or the faces of real dice."""

    faces: str = ""
    step: str = ""  # the roll that the faces are for, if the form named one
    for_player: bool = False  # with no faces, it leaves the Storyteller's real dice to them


class Rolling:
    """One run of an action from its start, as far as there are faces for it.

    It saves nothing. Afterwards it holds what a prompt or a month of downtime has to keep in order
    to go on: the `throws` so far, those `shared` with the group, and who types real dice.
    """

    def __init__(
        self,
        seat: Seat,
        character: Character,
        action: AnyAction,
        recorded: Iterable[Document],
        *,
        player_types: bool,
        storyteller_types: bool,
        shared: Mapping[str, Document] | None = None,
        entity: Entity | None = None,
        sparing: bool = False,
    ) -> None:
        self.seat, self.character, self.action, self.entity = seat, character, action, entity
        self.player_types, self.storyteller_types = player_types, storyteller_types
        self.sparing = sparing  # the Storyteller has chosen to leave the character at the brink
        self.throws: list[Document] = []
        self.shared = dict(shared or {})
        self.dropped_dice = False  # some on record no longer fit their roll
        self._recorded = list(recorded)
        self._times_asked: Counter[str] = Counter()

    @classmethod
    def of(cls, seat: Seat, prompt: Prompt, action: AnyAction) -> Self:
        return cls(
            seat,
            prompt.character,
            action,
            prompt.throws,
            player_types=prompt.player_types,
            storyteller_types=prompt.storyteller_types,
            shared=prompt.shared_throws,
            entity=prompt.entity,
            sparing=prompt.spared,
        )

    def run(self, tap: Tap | None = None, *, once: bool = False) -> Resolution[BaseSheet]:
        """With no tap it only replays the record. With `once` it stops after the tap's own roll."""
        return self._drive(tap, may_roll=tap is not None, once=once)

    def go_on(self) -> Resolution[BaseSheet]:
        """Roll with the server's dice, up to the first roll that somebody types."""
        return self._drive(None, may_roll=True, once=False)

    def _drive(self, tap: Tap | None, *, may_roll: bool, once: bool) -> Resolution[BaseSheet]:
        self._tap, self._may_roll, self._once = tap, may_roll, once
        system = self.seat.system
        resolve = system.resolve_spared if self.sparing else system.resolve
        return drive(resolve(self.action, self.character.sheet, self.seat.table), self._answer)

    def ends_character(self, resolution: Resolution[BaseSheet]) -> bool:
        """Such a result is held for the Storyteller's word."""
        return resolution.result is not None and holding.ends(self.character, resolution.result)

    def needs_confirming(self, resolution: Resolution[BaseSheet]) -> bool:
        """So are wounds to a player's character, unless the Storyteller has just had their say."""
        if not self.action.needs_confirming() or self.sparing or self.character.is_npc:
            return False
        return resolution.result not in (None, self.character.sheet)

    def is_players(self, roll: AnyRoll) -> bool:
        """A roll that its player may not see is the Storyteller's to make."""
        hidden = roll.step.secret & withheld_from_player(self.seat, self.entity)
        return not roll.step.by_storyteller and not hidden

    def _answer(self, roll: AnyRoll) -> Throw | None:
        self._times_asked[roll.step.id] += 1
        place = f"{roll.step.id} {self._times_asked[roll.step.id]}"
        kept = self._recorded.pop(0) if self._recorded else None
        throw = _recalled(roll, kept) if kept else None
        if throw is None:
            self.dropped_dice |= kept is not None
            self._recorded.clear()  # The sheet has changed, and later faces answer other rolls.
            if roll.step.shared and place in self.shared:
                throw = _recalled(roll, self.shared[place])
        if throw is None and self._may_roll:
            throw = self._fresh(roll)
            self._may_roll = not self._once
        if throw is None:
            return None
        record = vars(RecordedThrow(roll.step.id, list(throw.faces), throw.typed))
        self.throws.append(record)
        if roll.step.shared:
            self.shared.setdefault(place, record)
        return throw

    def _fresh(self, roll: AnyRoll) -> Throw | None:
        seat, tap, players = self.seat, self._tap, self.is_players(roll)
        if tap and (players or seat.is_storyteller) and tap.step in ("", roll.step.id):
            self._tap = None
            if not tap.faces.strip():
                is_left = tap.for_player and not players and self.storyteller_types
                return None if is_left else Throw(roll, roll.throw(seat.dice))
            require_typed_dice(seat)
            self.player_types |= not seat.is_storyteller
            self.storyteller_types |= seat.is_storyteller
            return Throw(roll, roll.parse_faces(tap.faces), typed=True)
        if self.player_types if players else self.storyteller_types:
            if tap and tap.faces.strip() and not self.throws:
                raise Refusal(_("The Storyteller rolls first. Send your dice again in a moment."))
            return None
        return Throw(roll, roll.throw(seat.dice))


def _recalled(roll: AnyRoll, record: Document) -> Throw | None:
    if record["step"] != roll.step.id:
        return None
    try:
        return Throw(roll, roll.check(tuple(record["faces"])), record["typed"])
    except Malformed:
        return None

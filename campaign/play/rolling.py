"""Finding the faces for a prompt's rolls: those on record, typed ones, or the server's."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.access import withheld_from_player
from campaign.play.actions import AnyAction, action_named
from campaign.play.models import Prompt
from sanity_rules.dice import Roll
from sanity_rules.errors import Illegal, Malformed
from sanity_rules.procedure import Resolution, Throw, drive


@dataclass(frozen=True)
class Tap:
    """Someone's answer to a prompt: "roll it", or the faces of real dice."""

    faces: str = ""
    step: str = ""  # the roll that the faces are for, if the form named one


def action_of(seat: Seat, prompt: Prompt, **choices: Any) -> AnyAction:
    return stored.load(action_named(seat.system, prompt.action), prompt.inputs | choices)


def is_players(seat: Seat, prompt: Prompt, roll: Roll[Any]) -> bool:
    """A roll that its player may not see is the Storyteller's to make."""
    hidden = roll.step.secret & withheld_from_player(seat, prompt.entity)
    return not roll.step.by_storyteller and not hidden


class Rolling:
    """One run of a prompt's rule from its start, as far as there are faces for it.

    With no tap it only replays the record, and rolls nothing. With `once` it stops after the tap.
    """

    def __init__(
        self, seat: Seat, prompt: Prompt, tap: Tap | None = None, *, once: bool = False
    ) -> None:
        self.seat, self.prompt, self.tap, self.once = seat, prompt, tap, once
        self.may_roll = tap is not None
        self.recorded = list(prompt.throws)
        self.throws: list[dict[str, Any]] = []
        self.shared = dict(prompt.shared_throws)
        self.times_asked: Counter[str] = Counter()

    def run(self, action: AnyAction) -> Resolution[Any]:
        sheet = self.prompt.character.sheet
        return drive(self.seat.system.resolve(action, sheet, self.seat.table), self._answer)

    def _answer(self, roll: Roll[Any]) -> Throw | None:
        self.times_asked[roll.step.name] += 1
        place = f"{roll.step.name} {self.times_asked[roll.step.name]}"
        throw = _recalled(roll, self.recorded.pop(0)) if self.recorded else None
        if throw is None:
            self.recorded.clear()  # The sheet has changed, and later faces answer other rolls.
            if roll.step.shared and place in self.shared:
                throw = _recalled(roll, self.shared[place])
        if throw is None and self.may_roll:
            throw = self._fresh(roll)
            self.may_roll = not self.once
        if throw is None:
            return None
        record = {"step": roll.step.name, "faces": list(throw.faces), "typed": throw.typed}
        self.throws.append(record)
        if roll.step.shared:
            self.shared.setdefault(place, record)
        return throw

    def _fresh(self, roll: Roll[Any]) -> Throw | None:
        seat, prompt, tap = self.seat, self.prompt, self.tap
        players = is_players(seat, prompt, roll)
        if tap and (players or seat.is_storyteller) and tap.step in ("", roll.step.name):
            self.tap = None
            if not tap.faces.strip():
                return Throw(roll, roll.throw(seat.dice))
            if not (seat.is_storyteller or seat.campaign.typed_dice):
                raise Illegal("In this campaign the server rolls the players' dice.")
            prompt.player_types |= players and not seat.is_storyteller
            prompt.storyteller_types |= seat.is_storyteller
            return Throw(roll, roll.parse_faces(tap.faces), typed=True)
        if prompt.player_types if players else prompt.storyteller_types:
            if tap and tap.faces.strip() and not self.throws:
                raise Illegal("The Storyteller rolls first. Send your dice again in a moment.")
            return None
        return Throw(roll, roll.throw(seat.dice))


def _recalled(roll: Roll[Any], record: dict[str, Any]) -> Throw | None:
    if record["step"] != roll.step.name:
        return None
    try:
        return Throw(roll, roll.check(tuple(record["faces"])), record["typed"])
    except Malformed:
        return None

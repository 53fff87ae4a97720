"""Loose dice, which anyone at the table can roll. They change no sheet, and are logged."""

from dataclasses import dataclass
from typing import Annotated

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.characters import ledger
from campaign.characters.called_rolls import TOPIC
from campaign.characters.dice import roll_now
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience
from campaign.play.trait_search import find_dice
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Between, Characters
from sanity_rules.dice import split_faces
from sanity_rules.loose_dice import LooseDice
from sanity_rules.procedure import Fact
from sanity_rules.refusals import WrongDiceCount
from sanity_rules.scores import Score


@dataclass(frozen=True)
class LooseRoll:
    dice: Annotated[str, Characters(200, least=1)]
    difficulty: Annotated[int, Between(1, 999)] | None = None
    label: Annotated[str, Characters(100)] = ""
    own_faces: Annotated[str, Characters(1000)] = ""
    private: bool = False  # between the roller and the Storytellers


@dataclass(frozen=True)
class DiceRolled(Fact):
    id = "play.dice_rolled"

    by: str
    label: str
    dice: str  # as they are written; empty for a pool that is read for successes
    difficulty: int | None
    score: Score


def roll(seat: Seat, asked: LooseRoll) -> None:
    dice, written = find_dice(asked.dice) or (LooseDice.parse(asked.dice), None)
    if written and asked.difficulty not in (None, written):
        raise Refusal(_("That gives two difficulties. Keep one of them."))
    rules, options = seat.system.called_roll, seat.campaign.options
    difficulty = asked.difficulty or written
    faces = _faces_of_each_kind(dice, asked.own_faces) if asked.own_faces else []
    score, throws = roll_now(seat, dice.roll(rules, difficulty, options), *faces)
    if dice.pool_size(rules, difficulty, options):
        notation = ""
    else:
        notation = str(LooseDice(((dice.pool, rules.pool_die(options)),)) if dice.pool else dice)
    fact = DiceRolled(str(seat.user), asked.label, notation, difficulty, score)
    ledger.record_clock(seat, [*throws, fact], _details(seat, asked))


def _faces_of_each_kind(dice: LooseDice, faces: str) -> list[str]:
    """The faces of `1d8+2d6` are typed in that order."""
    if len(dice.dice) < 2:
        return [faces]
    words, counts = split_faces(faces), [abs(count) for count, _sides in dice.dice]
    if len(words) != sum(counts):
        raise WrongDiceCount(sum(counts), len(words), with_rerolls=False)
    return [" ".join(words.pop(0) for _die in range(count)) for count in counts]


def _details(seat: Seat, asked: LooseRoll) -> EntryDetails:
    if not asked.private:
        return EntryDetails(TOPIC, Audience.TABLE)
    if seat.is_storyteller:
        return EntryDetails(TOPIC, Audience.STORYTELLER)
    return EntryDetails(TOPIC, Audience.PLAYER, player_id=seat.member.pk)

"""Who resists a called roll: some dice, one of a foe's rolls, or a character."""

from dataclasses import dataclass

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.campaigns.inputs import whole_number
from campaign.characters.models import Character
from campaign.play.trait_search import find_traits
from campaign.presenters.called_rolls import Traits
from campaign.presenters.foes import foe_name
from campaign.words.refusals import Refusal, refusals_of
from campaign.words.translation import plain
from sanity_rules.called_roll import MAX_POOL, AnyCalledRoll
from sanity_rules.procedure import replay

TYPED = "dice"


@dataclass(frozen=True)
class Opponent:
    # For the Storytellers alone. Typed dice have neither.
    name: str
    traits: Traits  # or the name of a foe's roll
    dice: int | None = None  # which the Storyteller rolls
    # Or else a player's character, who is called to roll like the rest.
    character: Character | None = None
    roll: AnyCalledRoll | None = None

    def label(self, seat: Seat) -> str:
        return plain(seat.presenter.rolls.opponent(self.name, self.traits, seat.campaign.options))


def choices(seat: Seat, characters: list[Character]) -> dict[str, str]:
    """For the form's `against`."""
    return {
        "": _("Nobody"),
        TYPED: _("A number of dice"),
        **{key: opponent.label(seat) for key, opponent in _foes(seat).items()},
        **{str(each.pk): each.name for each in characters},
    }


def opponent_from(
    seat: Seat, form: QueryDict, roll: AnyCalledRoll, characters: list[Character]
) -> Opponent | None:
    if not (key := form.get("against", "")):
        return None
    if not roll.may_be_resisted:
        raise Refusal(_("This game has no resisted rolls."))
    if key == TYPED:
        dice = whole_number(form.get("against_dice", "").strip())
        if not 1 <= dice <= MAX_POOL:
            raise Refusal(_("Say how many dice resist, from 1 to %(most)s.") % {"most": MAX_POOL})
        return Opponent("", (), dice)
    if character := next((each for each in characters if str(each.pk) == key), None):
        return _character(seat, character, roll, form.get("against_with", "").strip()[:100])
    if foe := _foes(seat).get(key):
        return foe
    raise Refusal(_("Whoever was to resist is no longer in play. Pick another."))


def _foes(seat: Seat) -> dict[str, Opponent]:
    rules, options = seat.system.foes, seat.campaign.options
    return {
        f"{foe.key} {name}": Opponent(foe_name(foe.called), (name,), dice)
        for foe in seat.campaign.fight.lineup
        for name, dice in rules.rolls(foe.stats, foe.harm, options)
    }


def _character(seat: Seat, character: Character, roll: AnyCalledRoll, typed: str) -> Opponent:
    """A non-player character's dice are the Storyteller's, so that players learn nothing of it."""
    traits = roll.traits
    if typed:
        if not (found := find_traits(seat, typed, [character])):
            raise Refusal(_("There is no trait called “%(name)s”.") % {"name": typed})
        traits = found[0].traits
    own = roll.as_opponent(traits)
    with refusals_of(character.name):
        first = replay(own.attempt(character.sheet, seat.table)).awaiting
    if character.is_npc:
        return Opponent(character.name, traits, first.count if first else 0)
    return Opponent(character.name, traits, character=character, roll=own)

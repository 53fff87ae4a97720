"""What the form of a called roll asks for: which roll, by whom, against whom, and who sees it."""

from dataclasses import dataclass, field, replace

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat
from campaign.characters import cast
from campaign.characters.called_rolls import Target
from campaign.characters.models import Audience, Character
from campaign.forecast.party import ticked
from campaign.play.opponents import Opponent, opponent_from
from campaign.words.refusals import Refusal, explain
from sanity_rules.called_roll import AnyCalledRoll
from sanity_rules.errors import RuleError
from sanity_rules.procedure import replay
from sanity_rules.refusals import UnknownTrait

MAX_ROLLERS = 30


@dataclass(frozen=True)
class CallOptions:
    audience: Audience = Audience.TABLE
    target: Target = None
    now: bool = False


@dataclass(frozen=True)
class RollOrder:
    roll: AnyCalledRoll
    party: list[Character]  # those who are ticked, and can roll
    opponent: Opponent | None
    target: int | None
    audience: Audience
    at_once: bool  # the Storyteller rolls for all, and nobody is asked
    picks: dict[int, str] = field(default_factory=dict)  # by character: see `CalledRoll.picked`

    def roll_of(self, character: Character) -> AnyCalledRoll:
        pick = self.picks.get(character.pk)
        return self.roll.picked(pick) if pick else self.roll

    @property
    def rollers(self) -> list[tuple[Character, AnyCalledRoll]]:
        rollers = [(character, self.roll_of(character)) for character in self.party]
        if self.opponent and self.opponent.character and self.opponent.roll:
            rollers.append((self.opponent.character, self.opponent.roll))
        return rollers

    def audience_for(self, character: Character) -> Audience:
        """A non-player character rolls unseen, unless their successes add to the party's."""
        is_unseen = character.is_npc and not self.roll.teamwork
        return Audience.STORYTELLER if is_unseen else self.audience


def in_play(seat: Seat) -> list[Character]:
    return cast.players_first(each for each in cast.approved(seat.campaign) if each.is_in_play)


def roll_from(seat: Seat, form: QueryDict, characters: list[Character]) -> AnyCalledRoll:
    """The roll alone, with nobody resisting it yet."""
    if not any(name.strip() for name in form.getlist("traits")):
        raise Refusal(_("Search for a trait to roll first."))
    roll = inputs.build(seat.system.called_roll, form, against_dice=None, opposing=False, round=1)
    words = seat.presenter.rolls
    known = words.traits(seat.campaign.options, (each.sheet for each in characters))
    for trait in roll.traits:
        if trait not in known and not words.takes_any_name:
            raise UnknownTrait(trait)
    return roll


def order_from(seat: Seat, form: QueryDict, characters: list[Character]) -> RollOrder:
    roll, options = roll_from(seat, form, characters), inputs.build(CallOptions, form)
    opponent = opponent_from(seat, form, roll, characters)
    if (roll.teamwork or options.target) and not roll.counts_successes:
        raise Refusal(_("This game has no extended rolls or teamwork."))
    if opponent and options.target:
        raise Refusal(_("A roll can be resisted or extended, but not both."))
    if options.audience == Audience.SHEET:
        options = replace(options, audience=Audience.PLAYER)
    if opponent:
        roll = stored.load(type(roll), stored.dump(roll) | {"against_dice": opponent.dice})
    party = [
        each
        for each in ticked(characters, form)
        if str(each.pk) != form.get("against") and not why_unable(seat, each, roll)
    ]
    if len(party) > MAX_ROLLERS:
        raise Refusal(_("Tick %(limit)s characters at most.") % {"limit": MAX_ROLLERS})
    at_once = options.now or options.audience == Audience.STORYTELLER
    picks = {
        each.pk: form.get(pick_field(each), "")
        for each in party
        if form.get(pick_field(each)) in seat.presenter.rolls.picks(roll, each.sheet)
    }
    return RollOrder(roll, party, opponent, options.target, options.audience, at_once, picks)


def pick_field(character: Character) -> str:
    return f"pick-{character.pk}"


def why_unable(seat: Seat, character: Character, roll: AnyCalledRoll) -> str:
    """Why the character is left out of this roll, if they are."""
    try:
        replay(roll.attempt(character.sheet, seat.table))
    except RuleError as error:
        return explain(error)
    hindrance = roll.hindrance(character.sheet, seat.table)
    return explain(hindrance) if hindrance else ""

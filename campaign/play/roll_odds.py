"""The chances to show before a roll is called, if every player just taps Roll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from markupsafe import Markup

from campaign.campaigns.access import Seat
from campaign.play.roll_orders import RollOrder
from campaign.presenters import outcomes
from sanity_rules.odds import called_roll as odds
from sanity_rules.odds.called_roll import Points, Scores
from sanity_rules.scores import Verdict

ROUNDS = (1, 3, 5)  # within which an extended roll may be done


@dataclass(frozen=True)
class RollOdds:
    overall: Markup = field(default_factory=Markup)
    each: dict[int, float] = field(default_factory=dict)  # by character, if each has their own


def odds_of(seat: Seat, order: RollOrder) -> RollOdds:
    roll = order.roll
    own = {c.pk: odds.scores_of(order.roll_of(c), c.sheet, seat.table) for c in order.party}
    if not own:
        return RollOdds()
    party = list(own.values())
    sides = [odds.team_scores(party)] if roll.teamwork else party
    if order.target:
        within = {rounds: odds.anyone_reaches(sides, order.target, rounds) for rounds in ROUNDS}
        return RollOdds(outcomes.chance_to_finish(within, teamwork=roll.teamwork))
    chance: Callable[[Sequence[Scores]], float] = odds.anyone_succeeds
    if resistance := _resistance(seat, order):
        chance = partial(odds.anyone_wins, resistance=resistance)
    elif any(score.verdict is Verdict.OPEN for each in party for score in each):
        return RollOdds(outcomes.no_chances())
    if roll.teamwork and resistance:
        return RollOdds(outcomes.chance_for_team(chance(sides)))
    each = {pk: chance([scores]) for pk, scores in own.items()}
    return RollOdds(outcomes.chance_for_anyone(chance(party)), each)


def _resistance(seat: Seat, order: RollOrder) -> Points | None:
    if not (opponent := order.opponent):
        return None
    if opponent.character and opponent.roll:
        return odds.points_of(odds.scores_of(opponent.roll, opponent.character.sheet, seat.table))
    return odds.resistance_of(order.roll, opponent.dice or 0, seat.table)

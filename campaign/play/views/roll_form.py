"""The form that calls a roll of any trait, with its odds. It opens under the Table's search box."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.http import HttpRequest, HttpResponse, QueryDict
from markupsafe import Markup

from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.pages import page
from campaign.characters.models import Character
from campaign.forecast.party import ticked
from campaign.play import opponents
from campaign.play.roll_odds import RollOdds, odds_of
from campaign.play.roll_orders import (
    RollOrder,
    in_play,
    order_from,
    pick_field,
    roll_from,
    why_unable,
)
from campaign.presenters.dice import dice
from campaign.words.refusals import explain
from campaign.words.translation import Text
from sanity_rules.called_roll import MAX_POOL, AnyCalledRoll
from sanity_rules.errors import RuleError
from sanity_rules.procedure import replay
from sanity_rules.scores import MAX_TARGET


@dataclass(frozen=True)
class Candidate:
    id: int
    name: str
    is_npc: bool
    absent: bool
    is_ticked: bool
    resists: bool
    why_unable: str
    dice: Markup
    chance: float | None
    picks: Mapping[str, Text]
    pick_field: str


@dataclass
class RollForm:
    """It is drawn from what was typed, so that it stays whole while any of that is refused."""

    seat: Seat
    asked: QueryDict
    characters: list[Character]
    roll: AnyCalledRoll | None = None
    order: RollOrder | None = None
    odds: RollOdds = field(default_factory=RollOdds)
    problem: str = ""

    max_pool, max_target = MAX_POOL, MAX_TARGET

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple(self.asked.getlist("traits")[:2])

    @property
    def title(self) -> Markup:
        return self.seat.presenter.rolls.title(self.traits, self.seat.campaign.options)

    @property
    def is_secret(self) -> bool:
        return self.asked.get("audience") == "storyteller"

    @property
    def opponents(self) -> dict[str, str]:
        return opponents.choices(self.seat, self.characters)

    @property
    def is_against_character(self) -> bool:
        return any(each.resists for each in self.candidates)

    @cached_property
    def candidates(self) -> list[Candidate]:
        chosen = ticked(self.characters, self.asked)
        return [self._candidate(each, each in chosen) for each in self.characters]

    def _candidate(self, character: Character, is_ticked: bool) -> Candidate:
        resists = str(character.pk) == self.asked.get("against")
        unable = why_unable(self.seat, character, self.roll) if self.roll else ""
        pool = Markup()
        picks: Mapping[str, Text] = {}
        if self.roll and not (unable or resists):
            roll = self.order.roll_of(character) if self.order else self.roll
            picks = self.seat.presenter.rolls.picks(roll, character.sheet)
            first = replay(roll.attempt(character.sheet, self.seat.table)).awaiting
            pool = self.seat.presenter.rolls.strength(first) if first else dice(0)
        return Candidate(
            character.pk,
            character.name,
            character.is_npc,
            character.absent,
            is_ticked,
            resists,
            unable,
            pool,
            self.odds.each.get(character.pk),
            picks,
            pick_field(character),
        )


def form_from(seat: Seat, asked: QueryDict) -> RollForm:
    form = RollForm(seat, asked, in_play(seat))
    try:
        form.roll = roll_from(seat, asked, form.characters)
        form.order = order_from(seat, asked, form.characters)
        form.odds = odds_of(seat, form.order)
    except RuleError as error:
        form.problem = explain(error)
    return form


@seated
@storyteller_only
def roll_form(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "play/roll_form.html", form=form_from(seat, request.GET))

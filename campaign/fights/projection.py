"""The fight as one seat may know it. A player's pages are drawn from nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from campaign.campaigns.access import Seat, whole_table
from campaign.characters import access
from campaign.characters.foes import ShownFoe, show_foe, shown_foes
from campaign.characters.models import Character, Standing
from campaign.fights import turn_order
from campaign.fights.turn_order import Fighter
from campaign.presenters.actions import title_of
from campaign.presenters.foes import CONDITIONS
from campaign.presenters.health import Health
from campaign.words.dice import written
from campaign.words.translation import Text
from sanity_rules.fight import AnyFoe, Foe
from sanity_rules.fighters import InitiativeDice


@dataclass(frozen=True, slots=True)
class ShownPlace:
    key: str  # empty unless the seat may change it
    name: str
    total: int | None  # None for a latecomer, and for a foe unless a Storyteller asks
    is_up: bool
    is_down: bool
    is_foe: bool
    is_hidden: bool
    is_mine: bool
    dice: str  # that it is rolled with, if the seat may roll them
    trait: str
    condition: Text  # a foe's


@dataclass(frozen=True, slots=True)
class FoeOnCard:
    """For a Storyteller."""

    key: str
    name: str
    known_as: str  # to the players
    is_named: bool  # they know its own name
    is_down: bool
    is_up: bool
    foe: AnyFoe
    health: Health
    defences: Sequence[tuple[Text, object]]  # as many as fit a line
    other_defences: Sequence[tuple[Text, object]]
    rolls: list[tuple[str, Text]]
    encounter: Text  # the system's check of the mind


@dataclass(frozen=True, slots=True)
class ShownFight:
    is_on: bool
    takes_dice: bool  # A player may still type real dice for their place.
    order: list[ShownPlace]
    outside: list[ShownPlace]  # in the scene but not in the order; for Storytellers
    cards: list[FoeOnCard]  # for Storytellers
    foes: Sequence[tuple[ShownFoe, Text]]  # for players, each with its condition


def show_fight(seat: Seat, party: Iterable[Character]) -> ShownFight:
    fight = seat.campaign.fight
    everyone = turn_order.fighters(seat, party) if fight.is_on else {}
    order = [_place(seat, everyone[place.key]) for place in fight.places(everyone)]
    if not seat.is_storyteller:
        foes = [(foe, CONDITIONS[foe.condition]) for foe in shown_foes(seat)]
        return ShownFight(
            fight.is_on, fight.is_fresh and seat.campaign.typed_dice, order, [], [], foes
        )
    outside = [_place(seat, each) for key, each in everyone.items() if key not in fight.order]
    cards = [card(seat, foe) for foe in fight.lineup]
    return ShownFight(fight.is_on, False, order, outside, cards, [])


def my_turn(seat: Seat) -> str:
    """The name of the player's character whose turn it is, if any. It costs a query in a fight."""
    if seat.is_storyteller or not seat.campaign.stored_fight.get("up"):
        return ""
    fight = seat.campaign.fight
    if fight.seen_up in fight.foes or fight.seen_up not in fight.order:
        return ""
    own = seat.campaign.characters.filter(player=seat.member, key=fight.seen_up)
    present = own.filter(standing=Standing.ACTIVE, absent=False)
    return next(iter(present.values_list("name", flat=True)), "")


def _place(seat: Seat, fighter: Fighter) -> ShownPlace:
    fight, is_foe = seat.campaign.fight, isinstance(fighter, Foe)
    place = fight.order.get(fighter.key)
    up = fight.up.key if fight.up and seat.is_storyteller else fight.seen_up
    is_mine = isinstance(fighter, Character) and access.is_mine(seat, fighter)
    may_roll = seat.is_storyteller or is_mine
    trait = place.trait if place and may_roll else ""
    foe = show_foe(seat, fighter) if isinstance(fighter, Foe) else None
    return ShownPlace(
        key=fighter.key if may_roll else "",
        name=foe.name if foe else fighter.name,
        total=place.total if place and (seat.is_storyteller or not is_foe) else None,
        is_up=fighter.key == up,
        is_down=not turn_order.can_act(seat, fighter),
        is_foe=is_foe,
        is_hidden=isinstance(fighter, Foe) and fighter.hidden,
        is_mine=is_mine,
        dice=_notation(turn_order.initiative_dice(seat, fighter, trait)) if may_roll else "",
        trait=trait,
        condition=CONDITIONS[foe.condition] if foe else "",
    )


def _notation(dice: InitiativeDice) -> str:
    return written(f"{dice.number}d{dice.sides}")


def card(seat: Seat, foe: AnyFoe) -> FoeOnCard:
    campaign, words = seat.campaign, seat.presenter.foe_card
    own, theirs = show_foe(seat, foe), show_foe(whole_table(campaign), foe)
    rolls = seat.system.foes.rolls(foe.stats, foe.harm, campaign.options)
    defences = words.defences(foe.stats, foe.harm, campaign.options)
    return FoeOnCard(
        key=foe.key,
        name=own.name,
        known_as=theirs.name,
        is_named=own.name.casefold() == theirs.name.casefold(),
        is_down=own.is_down,
        is_up=bool(campaign.fight.up and campaign.fight.up.key == foe.key),
        foe=foe,
        health=words.health(foe.stats, foe.harm),
        defences=defences[:2],
        other_defences=defences[2:],
        rolls=[(name, words.rating(rating)) for name, rating in rolls],
        encounter=title_of(seat.system.encounter.id),
    )

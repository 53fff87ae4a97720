"""Beginning and ending a fight, and whose turn it is.

The clock's turn is a whole round. It moves, and ends what lasts a turn, after the last to act.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.characters import cast, ledger
from campaign.characters.dice import roll_now
from campaign.characters.foes import TOPIC, known_foes
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character
from campaign.fights import facts
from campaign.fights.facts import Occasion, OrderRolled, Ranked
from campaign.words.refusals import Refusal
from sanity_rules.fight import AnyFight, AnyFoe, Foe, Place
from sanity_rules.fighters import InitiativeDice, take_place
from sanity_rules.foes import Condition
from sanity_rules.procedure import Fact

Fighter = Character | AnyFoe

PUBLIC = EntryDetails(TOPIC, Audience.TABLE)
PRIVATE = EntryDetails(TOPIC, Audience.STORYTELLER)
PASSING = EntryDetails("turn", Audience.STORYTELLER)  # Too many to be among the latest results.


@dataclass(frozen=True)
class Rolled:
    fighter: Fighter
    place: Place
    faces: tuple[int, ...] = ()
    typed: bool = False


def fighters(seat: Seat, party: Iterable[Character] | None = None) -> dict[str, Fighter]:
    """By key, all who could have a place, as far as the seat knows of them."""
    party = cast.party(seat.campaign) if party is None else party
    present = (each for each in party if each.is_in_play and not each.absent)
    everyone: list[Fighter] = [*present, *known_foes(seat)]
    return {each.key: each for each in everyone}


def get_fighter(seat: Seat, key: str) -> Fighter:
    _refuse_without_fight(seat)
    if fighter := fighters(seat).get(key):
        return fighter
    raise Refusal(_("They are no longer in the scene."))


def can_act(seat: Seat, fighter: Fighter) -> bool:
    if isinstance(fighter, Foe):
        return seat.system.foes.condition(fighter.stats, fighter.harm) is not Condition.DOWN
    return seat.system.fighters.can_act(fighter.sheet, seat.campaign.options)


def initiative_dice(seat: Seat, fighter: Fighter, trait: str = "") -> InitiativeDice:
    rules, options = seat.system.fighters, seat.campaign.options
    if isinstance(fighter, Foe):
        return rules.foe_initiative(fighter.stats, fighter.harm, options)
    return rules.initiative(fighter.sheet, options, trait)


def roll(seat: Seat, fighter: Fighter, trait: str | None = None, faces: str = "") -> Rolled:
    """With no `trait`, they roll with whatever they rolled before in this fight."""
    if trait is None:
        before = seat.campaign.fight.order.get(fighter.key)
        trait = before.trait if before else ""
    rule = take_place(fighter.key, initiative_dice(seat, fighter, trait), trait)
    place, (throw,) = roll_now(seat, rule, faces)
    return Rolled(fighter, place, throw.faces, throw.typed)


def begin(seat: Seat) -> None:
    """A second tap, or a second Storyteller's, does not roll again."""
    if not seat.campaign.fight.is_on:
        _roll_all(seat, list(fighters(seat).values()), Occasion.BEGUN)


def roll_again(seat: Seat) -> None:
    """The round starts over, in the new order."""
    _refuse_without_fight(seat)
    order = seat.campaign.fight.order
    _roll_all(seat, [each for key, each in fighters(seat).items() if key in order], Occasion.AGAIN)


def _roll_all(seat: Seat, everyone: list[Fighter], occasion: Occasion) -> None:
    if not everyone:
        raise Refusal(_("Nobody is present to fight."))
    rolls = [roll(seat, each) for each in everyone]
    fight = seat.campaign.fight.ended()
    for each in rolls:
        fight = fight.with_place(each.place)
    fight = _from_the_top(replace(fight, up=rolls[0].place), _able(seat, everyone))
    ledger.record_fight(seat, fight, [order_rolled(occasion, rolls)], PUBLIC)


def set_place(seat: Seat, rolled: Rolled) -> None:
    """For a latecomer, or in place of an earlier roll.

    Once a round is under way, whoever is acting keeps the turn. The round then goes on from where
    they stood, so that nobody loses a turn to the change.
    """
    before = seat.campaign.fight
    fight = before.with_place(rolled.place)
    if before.is_fresh and rolled.place.key in before.order:
        fight = _from_the_top(fight, _able(seat, fighters(seat).values()))
    fact = order_rolled(Occasion.PLACED, [rolled])
    ledger.record_fight(seat, fight, [fact], PUBLIC if fact.known else PRIVATE)


def set_total(seat: Seat, fighter: Fighter, total: int) -> None:
    place = seat.campaign.fight.order.get(fighter.key)
    place = place or Place(fighter.key, total, initiative_dice(seat, fighter).rating)
    set_place(seat, Rolled(fighter, place._replace(total=total)))


def take_out(seat: Seat, fighter: Fighter) -> None:
    fight = seat.campaign.fight
    if fighter.key in fight.order:
        order = {key: place for key, place in fight.order.items() if key != fighter.key}
        fact = facts.TakenOut(_ranked(fighter))
        ledger.record_fight(seat, replace(fight, order=order), [fact], PRIVATE)


def give_turn(seat: Seat, fighter: Fighter) -> None:
    """Out of order. The round goes on from them, and the clock does not move."""
    fight = seat.campaign.fight
    if not (place := fight.order.get(fighter.key)):
        raise Refusal(_("They have no place in the turn order yet."))
    if place != fight.up:
        ledger.record_fight(
            seat, fight.given_to(place), [facts.TurnGiven(_ranked(fighter))], PASSING
        )


def pass_turn(seat: Seat) -> bool:
    """To the next who can act. False if that ends the round, or if there is no fight."""
    fight = seat.campaign.fight
    if not fight.is_on:
        return False
    everyone = fighters(seat)
    able = _able(seat, everyone.values())
    # One who has moved down the order during their own turn still acts in their new place.
    if place := fight.after(fight.up, able):
        give_turn(seat, everyone[place.key])
    else:
        ledger.record_fight(seat, _from_the_top(fight, able, fresh=False))
    return place is not None


def end(seat: Seat) -> None:
    """The foes who have fallen leave the table with it."""
    fight = seat.campaign.fight
    if fight.is_on:
        fallen = [foe for foe in fight.lineup if not can_act(seat, foe)]
        happened: list[Fact] = [facts.FightEnded()]
        fight = fight.ended().without_foes([foe.key for foe in fallen])
        ledger.record_fight(seat, fight, happened, PUBLIC)


def end_with_scene(seat: Seat) -> None:
    """Only the order goes, so that undoing a foe's wound never takes the scene's end with it."""
    ledger.record_fight(seat, seat.campaign.fight.ended())


def end_with_month(seat: Seat) -> None:
    """The foes leave too. Hidden ones stay, since the Storyteller may have put them ready."""
    fight = seat.campaign.fight
    seen = [foe.key for foe in fight.lineup if not foe.hidden]
    ledger.record_fight(seat, fight.ended().without_foes(seen))


def order_rolled(occasion: Occasion, rolls: Sequence[Rolled]) -> OrderRolled:
    known, everyone = [], []
    for each in sorted(rolls, key=lambda each: each.place.rank):
        named = _ranked(each.fighter)
        everyone.append(replace(named, total=each.place.total, faces=each.faces, typed=each.typed))
        if not isinstance(each.fighter, Foe):
            known.append(everyone[-1])
        elif not each.fighter.hidden:
            known.append(named)
    return OrderRolled(occasion, tuple(known), tuple(everyone))


def _ranked(fighter: Fighter) -> Ranked:
    return Ranked(foe=fighter.called) if isinstance(fighter, Foe) else Ranked(fighter.name)


def _able(seat: Seat, everyone: Iterable[Fighter]) -> set[str]:
    return {each.key for each in everyone if can_act(seat, each)}


def _from_the_top(fight: AnyFight, able: set[str], *, fresh: bool = True) -> AnyFight:
    return replace(fight.new_round(able), is_fresh=fresh)


def _refuse_without_fight(seat: Seat) -> None:
    if not seat.campaign.fight.is_on:
        raise Refusal(_("The fight is over."))

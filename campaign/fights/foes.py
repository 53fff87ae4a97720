"""Putting foes on the table, and all that a Storyteller does to one by hand."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import product
from string import ascii_uppercase
from typing import Annotated

from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity, new_key
from campaign.bestiary.search import mark_met
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import ledger
from campaign.characters.dice import roll_now
from campaign.characters.foes import record_foe
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Character
from campaign.fights import facts, turn_order
from campaign.fights.facts import Occasion
from campaign.fights.turn_order import PRIVATE, PUBLIC
from campaign.presenters.foes import stored_alias
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Between, Characters
from sanity_rules.fight import MAX_FOES, AnyFoe, Foe
from sanity_rules.fighters import FoeRoll
from sanity_rules.foes import BaseStats
from sanity_rules.procedure import Fact
from sanity_rules.secrecy import hints_of

LETTERS = [*ascii_uppercase, *map("".join, product("A", ascii_uppercase))]


@dataclass(frozen=True)
class HealthChange:
    """Harm that is past any soak or test, or healing."""

    amount: Annotated[int, Between(1, 999)]
    kind: Annotated[str, Characters(20)] = ""  # To heal, none means the mildest first.
    healed: bool = False


def place_horror(seat: Seat, entity: Entity, count: int = 1, *, hidden: bool = False) -> None:
    stats, harm = entity.foe_stats(seat.system), seat.system.foes.harm()
    foe = Foe(
        "",
        str(entity),
        stats,
        harm,
        stored_alias(entity.known_as),
        horror=entity.key,
        hidden=hidden,
    )
    place(seat, foe, count)


def place_character(seat: Seat, character: Character, *, hidden: bool = False) -> None:
    if any(foe.character == character.key for foe in seat.campaign.fight.foes.values()):
        raise Refusal(_("%(name)s is already on the table.") % {"name": character})
    stats, harm = seat.system.fighters.as_foe(character.sheet, seat.campaign.options)
    place(seat, Foe("", character.name, stats, harm, character=character.key, hidden=hidden))


def place(seat: Seat, model: AnyFoe, count: int = 1) -> None:
    """So many like `model`. In a fight, each rolls for its place in the turn order."""
    fight = seat.campaign.fight
    if len(fight.foes) + count > MAX_FOES:
        reason = _("The table holds %(limit)s foes at most. Remove some first.")
        raise Refusal(reason % {"limit": MAX_FOES})
    last = max((foe.arrival for foe in fight.foes.values()), default=0)
    foes = [
        replace(model, key=new_key(), mark=mark, arrival=arrival)
        for arrival, mark in enumerate(_marks(model, fight.foes.values(), count), last + 1)
    ]
    names = tuple(foe.called for foe in foes)
    happened: list[Fact] = [facts.Hidden(names) if model.hidden else facts.Appeared(names)]
    for foe in foes:
        fight = fight.with_foe(foe)
    if fight.is_on:
        rolls = [turn_order.roll(seat, foe) for foe in foes]
        happened.append(turn_order.order_rolled(Occasion.PLACED, rolls))
        for each in rolls:
            fight = fight.with_place(each.place)
    ledger.record_fight(seat, fight, happened, _appearance_details(seat, model))


def _appearance_details(seat: Seat, foe: AnyFoe) -> EntryDetails:
    """A foe that appears as its bestiary entry, in no disguise, is a meeting with that horror."""
    if foe.hidden:
        return PRIVATE
    entity = seat.campaign.entities.filter(key=foe.horror).first() if foe.horror else None
    if not entity or stored_alias(entity.known_as) != foe.alias:
        return PUBLIC
    mark_met(seat.campaign, entity)
    return replace(PUBLIC, entity=entity)


def _marks(foe: AnyFoe, others: Collection[AnyFoe], count: int = 1) -> list[str]:
    """A foe is numbered only when it is first seen, since a gap would give a hidden one away."""
    if foe.hidden:
        taken = {other.mark for other in others if other.name == foe.name}
        return [letter for letter in LETTERS if letter not in taken][:count]
    alike = (other for other in others if other.alias == foe.alias or other.name == foe.name)
    last = max((_number(other) for other in alike), default=0)
    return [""] if (last, count) == (0, 1) else [str(last + n) for n in range(1, count + 1)]


def _number(foe: AnyFoe) -> int:
    """0 for one that has never been seen."""
    return int(foe.mark) if foe.mark.isdecimal() else int(not foe.mark)


def set_hidden(seat: Seat, foe: AnyFoe, hidden: bool) -> None:
    if hidden == foe.hidden:
        return
    foe = replace(foe, hidden=hidden)
    if not (hidden or _number(foe)):
        foe = replace(foe, mark=_marks(foe, seat.campaign.fight.foes.values())[0])
    fact = facts.Hidden((foe.called,)) if hidden else facts.Appeared((foe.called,))
    record_foe(seat, foe, [fact], _appearance_details(seat, foe))


def revise(seat: Seat, foe: AnyFoe, name: str, alias: str, stats: BaseStats) -> None:
    alias = stored_alias(alias)
    old = stored.dump(foe.stats) | {"name": foe.name, "alias": foe.alias}
    new = stored.dump(stats) | {"name": name, "alias": alias}
    if fields := tuple(field for field in new if new[field] != old[field]):
        foe = replace(foe, name=name, alias=alias, stats=stats)
        record_foe(seat, foe, [facts.Revised(foe.called, fields)])


def remove(seat: Seat, foes: Iterable[AnyFoe]) -> None:
    if not (foes := list(foes)):
        return
    seen = tuple(foe.called for foe in foes if not foe.hidden)
    left = facts.Left(seen, tuple(foe.called for foe in foes if foe.hidden))
    fight = seat.campaign.fight.without_foes([foe.key for foe in foes])
    ledger.record_fight(seat, fight, [left], PUBLIC if seen else PRIVATE)


def change_health(seat: Seat, foe: AnyFoe, change: HealthChange) -> None:
    rules, harm, amounts = seat.system.foes, foe.harm, dict[str, int]()
    if change.kind and change.kind not in rules.kinds:
        raise Refusal(_("There is no such kind of harm."))
    if change.healed:
        for kind in [change.kind] if change.kind else hints_of(rules.harm):
            if amount := min(change.amount - sum(amounts.values()), getattr(harm, kind)):
                amounts[kind], harm = amount, rules.hurt(foe.stats, harm, kind, -amount)
    else:
        kind = str(change.kind or rules.kinds[0])
        amounts[kind], harm = change.amount, rules.hurt(foe.stats, harm, kind, change.amount)
    if harm == foe.harm:
        raise Refusal(
            _("There is none of that to heal.")
            if change.healed
            else _("It can take no more of that.")
        )
    fact = facts.HealthChanged(foe.called, change.healed, rules.condition(foe.stats, harm), amounts)
    record_foe(seat, replace(foe, harm=harm), [fact])


def roll(seat: Seat, foe: AnyFoe, asked: FoeRoll, faces: str = "") -> None:
    """Only the Storytellers see it."""
    options = seat.campaign.options
    ratings = dict(seat.system.foes.rolls(foe.stats, foe.harm, options))
    if asked.name not in ratings:
        raise Refusal(_("It no longer has a roll called “%(name)s”.") % {"name": asked.name})
    rule = seat.system.fighters.foe_roll(asked, ratings[asked.name], options)
    score, throws = roll_now(seat, rule, faces)
    record_foe(seat, foe, [facts.FoeRolled(foe.called, asked.name, score), *throws], PRIVATE)

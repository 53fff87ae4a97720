"""Calling a roll of any trait: a heading in the ledger, and each character's roll under its key.

A roll that the Storyteller makes at once leaves no prompt, and passes any that wait. So a secret
one holds up nothing that a player could notice.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.stored import Document
from campaign.characters import ledger
from campaign.characters.called_rolls import TOPIC, RollCalled, fact_in, progress
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Entry
from campaign.play import prompts
from campaign.play.roll_orders import RollOrder, in_play, why_unable
from campaign.play.rolling import Rolling, Tap
from campaign.words.refusals import Refusal, refusals_of
from sanity_rules.called_roll import AnyCalledRoll, Scored
from sanity_rules.scores import MAX_ROUNDS

Typed = Mapping[str, str]  # the Storyteller's real dice, by a character's id or `AGAINST`
AGAINST = "against"


def call(seat: Seat, order: RollOrder, typed: Typed) -> None:
    if not order.party:
        raise Refusal(_("Tick at least one character who can roll."))
    takers = {str(character.pk) for character, _roll in order.rollers if order.at_once}
    if order.roll.against_dice:
        takers.add(AGAINST)
    if typed.keys() - takers:
        raise Refusal(_("Real dice count only for those whom you roll for now. Clear the others."))
    # Where each player sees only their own roll, the summary of all is the Storyteller's.
    audience = Audience.TABLE if order.audience == Audience.TABLE else Audience.STORYTELLER
    ledger.record_clock(seat, [heading_of(order)], EntryDetails(TOPIC, audience))
    _send(seat, order, typed)


def call_next(seat: Seat, heading: Entry, after: int) -> None:
    """Call the roll that follows round `after` of an extended roll, for all who are not done."""
    called = fact_in(heading, RollCalled)
    if heading.undone or not (called and called.target and called.audience):
        raise Refusal(_("That is not an extended roll that is under way."))
    if seat.campaign.prompts.filter(call=heading.key).exists():
        raise Refusal(_("Someone has still to make this roll. Roll for them, or cancel it."))
    rolls = defaultdict[int | None, list[Scored]](list)
    for entry in seat.campaign.entries.filter(key=heading.key, undone=False):
        if scored := fact_in(entry, Scored):
            rolls[entry.character_id].append(scored)
    everyones = [roll for each in rolls.values() for roll in each]
    if after != max((roll.round for roll in everyones), default=0):
        raise Refusal(_("That roll has already been called."))
    if after >= MAX_ROUNDS:
        raise Refusal(_("An extended roll has %(limit)s rolls at most.") % {"limit": MAX_ROUNDS})
    roll = replace(stored.load(seat.system.called_roll, called.inputs), round=after + 1)
    party = [
        each
        for each in in_play(seat)
        if each.pk in rolls and not why_unable(seat, each, roll)
        if progress(everyones if called.teamwork else rolls[each.pk], called.target) < called.target
    ]
    if not party:
        raise Refusal(_("Nobody is left who can go on with this roll."))
    order = RollOrder(roll, party, None, called.target, called.audience, called.at_once)
    _send(seat.under(heading.key), order, {})


def heading_of(order: RollOrder) -> RollCalled:
    roll, rollers = order.roll, order.rollers
    seen = sum(order.audience_for(character) == order.audience for character, _roll in rollers)
    return RollCalled(
        traits=roll.traits,
        difficulty=roll.difficulty,
        teamwork=roll.teamwork,
        target=order.target,
        is_resisted=order.opponent is not None,
        called=seen,
        called_unseen=len(rollers) - seen,
        opponent=order.opponent.name if order.opponent else "",
        opponent_traits=order.opponent.traits if order.opponent else (),
        action=roll.id,
        inputs=stored.dump(roll),
        audience=order.audience,
        at_once=order.at_once,
    )


def _send(seat: Seat, order: RollOrder, typed: Typed) -> None:
    shared: dict[str, Document] = {}
    if order.roll.against_dice:
        rolling = _rolling(seat, order.party[0], order.roll, shared)
        with refusals_of(_("The other side")):
            rolling.run(Tap(typed.get(AGAINST, "")), once=True)
        shared = rolling.shared
    for character, roll in order.rollers:
        details = EntryDetails(TOPIC, order.audience_for(character))
        # A prompt that its player may not see would still hold up their later ones.
        if order.at_once or details.audience == Audience.STORYTELLER:
            with refusals_of(character.name):
                tap = Tap(typed.get(str(character.pk), ""))
                rolled = _rolling(seat, character, roll, shared).run(tap)
            ledger.record(seat, character, rolled.trace, details, rolled.result)
        else:
            prompts.call(seat, character, roll, details, shared=shared)


def _rolling(
    seat: Seat, character: Character, roll: AnyCalledRoll, shared: dict[str, Document]
) -> Rolling:
    return Rolling(
        seat, character, roll, (), player_types=False, storyteller_types=False, shared=shared
    )

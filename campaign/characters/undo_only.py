"""“Undo only this”: what is left once one entry is taken out, and all the later ones are kept."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.stored import Document
from campaign.characters import dated, differences, ledger, moves, records
from campaign.characters.differences import Difference
from campaign.characters.giving_back import without_change
from campaign.characters.list_edits import ListEdited
from campaign.characters.models import Entry
from campaign.characters.moves import Move
from campaign.words.refusals import Refusal
from sanity_rules import campaign_lists
from sanity_rules.bases import BaseOptions, BaseSheet
from sanity_rules.fight import AnyFoe
from sanity_rules.procedure import Fact, play, replay


@dataclass(frozen=True)
class Remainder:
    value: BaseSheet | BaseOptions | AnyFoe  # The options hold a campaign's lists.
    changes: list[Difference]  # that lead to it
    facts: Sequence[Fact] = ()  # what follows by the rules, such as coming round
    entry_id: int | None = None  # whose changes they replace, if not the entry that was asked for


def remainder(seat: Seat, own: list[Entry], later: list[Entry], since: Sequence[Move]) -> Remainder:
    """`own` is an entry with its companions. A `RuleError` says why it cannot be taken out."""
    entry = own[0]
    if any(each.reverses_id for each in own):
        raise Refusal(_("An undo is taken back as a whole."))
    if entry.topic in ("time", "downtime"):
        raise Refusal(_("Time passes in order, so what came after it goes too."))
    changing = [each for each in own if each.changes]
    if len(changing) == 1 and (key := _wounded_foe(changing[0])):
        return _foe(seat, changing[0], key)
    if len(own) > 1:
        raise Refusal(_("It set off other entries."))
    columns = {change["path"][0] for change in entry.changes}
    if columns == {"stored_sheet"}:
        left = _sheet(seat, entry, later, since)
    elif columns == {"stored_options"}:
        left = _options(seat, entry)
    else:
        raise Refusal(_("It is not a change of numbers or items that could be given back."))
    if not left.changes:
        raise Refusal(_("Nothing is left of what it did, so there is nothing to give back."))
    return left


def _sheet(seat: Seat, entry: Entry, later: list[Entry], since: Sequence[Move]) -> Remainder:
    system, character = seat.system, seat.campaign.characters.get(pk=entry.character_id or 0)
    earlier = ledger.state_before(character, entry.pk)
    # What time has ended since is not there to be given back.
    before, after = (
        moves.aged(seat, stored.load(system.sheet, state["stored_sheet"]), since)
        for state in (earlier, differences.applied(earlier, entry.changes))
    )
    for correction in dated.corrections(later):
        before, after = (dated.redated(each, None, correction) for each in (before, after))
    now = character.sheet
    left = stored.load(system.sheet, stored.dump(without_change(now, before, after)))
    settled = replay(system.settle(left, left, seat.table))
    if settled.result is None or system.ends(now, settled.result):
        raise Refusal(_("That would end %(name)s, or call for dice.") % {"name": character})
    # The rules refuse whatever they would refuse if it were set by hand.
    play(system.settle(now, settled.result, seat.table), Random(0))
    kept = character.stored_sheet
    new = differences.updated(kept, stored.dump(now), stored.dump(settled.result))
    changes = list(differences.between(kept, new, ("stored_sheet",)))
    facts = [each for each in settled.trace if isinstance(each, Fact)]
    return Remainder(settled.result, changes, facts)


def _wounded_foe(entry: Entry) -> str:
    """Its key, if the entry changed nothing but one foe's harm."""
    match list({tuple(change["path"][:4]) for change in entry.changes}):
        case [("stored_fight", "foes", key, "harm")]:
            return str(key)
    return ""


def _foe(seat: Seat, entry: Entry, key: str) -> Remainder:
    if not (foe := seat.campaign.fight.foes.get(key)):
        raise Refusal(_("That foe is no longer on the table."))
    now, at = stored.dump(foe.harm), ("stored_fight", "foes", key, "harm")
    before, after = (
        stored.load(
            type(foe.harm), now | {each["path"][-1]: each.get(side) for each in entry.changes}
        )
        for side in ("before", "after")
    )
    harm = without_change(foe.harm, before, after)
    if not (changes := list(differences.between(now, stored.dump(harm), at))):
        raise Refusal(_("Nothing is left of what it did, so there is nothing to give back."))
    return Remainder(replace(foe, harm=harm), changes, entry_id=entry.pk)


def _options(seat: Seat, entry: Entry) -> Remainder:
    now = seat.campaign.options
    state: Document = {"stored_options": stored.dump(now)}
    before, after = (
        stored.load(type(now), differences.applied(state, entry.changes, side)["stored_options"])
        for side in ("before", "after")
    )
    left = stored.load(type(now), stored.dump(without_change(now, before, after)))
    edited = records.load(entry.trace[0])
    campaign_lists.check(left, edited.after if isinstance(edited, ListEdited) else "")
    changes = differences.between(state, {"stored_options": stored.dump(left)})
    return Remainder(left, list(changes))

"""Taking a character from a file into a campaign, as far as the importer may set its sheet."""

from dataclasses import dataclass, field, is_dataclass

from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member
from campaign.characters import differences, ledger, lifecycle
from campaign.characters.models import Character, Standing
from campaign.exchange.losses import lost_fields
from campaign.exchange.parsed import ParsedCharacter, Source
from campaign.exchange.references import Matching
from campaign.exchange.sheets import check_sheet
from campaign.presenters.registry import PRESENTERS
from campaign.words.dates import format_day
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import Fact, play, replay
from sanity_rules.secrecy import hints_of

BEFORE_THE_FIRST_STORY = 0


@dataclass(frozen=True)
class Imported(Fact):
    id = "exchange.imported"

    source: Source


@dataclass
class FittedCharacter:
    """A character as it would stand in one campaign, and all that it loses on the way."""

    sheet: BaseSheet
    standing: str
    stays_with_player: bool
    not_carried: list[str]
    horrors: dict[str, Entity] = field(default_factory=dict)  # that the sheet refers to, by key

    def make_draft(self) -> None:
        self.standing, self.stays_with_player = Standing.DRAFT, False


def fit(seat: Seat, parsed: ParsedCharacter) -> FittedCharacter:
    given, lost = parsed.sheet, list(parsed.not_carried)
    sheet = given if isinstance(given, seat.system.sheet) else _from_shared_parts(seat, given)
    fitted = FittedCharacter(sheet, parsed.standing, parsed.stays_with_player, lost)

    def note(sentence: str, before: BaseSheet, after: BaseSheet, system: str) -> None:
        if fields := lost_fields(PRESENTERS[system], before, after, parsed.names):
            lost.append(sentence % {"fields": fields})

    if sheet is not given:
        fitted.make_draft()
        if isinstance(given, BaseSheet) and parsed.system:
            kept = type(given)(**_shared_parts(type(given), sheet))
            sentence = _("What this campaign's rules keep in another way (%(fields)s)")
            note(sentence, given, kept, parsed.system)
    if not seat.is_storyteller:
        fitted.make_draft()
        fitted.sheet = _as_players_draft(seat, sheet)
        sentence = _("What only a Storyteller sets, and can import (%(fields)s)")
        note(sentence, sheet, fitted.sheet, seat.system.key)

    matching = Matching(seat.campaign, parsed.names)
    fitted.sheet, fitted.horrors = matching.relink(fitted.sheet), matching.horrors
    lost += dict.fromkeys(matching.not_found)

    check_sheet(seat.campaign, fitted.sheet)
    settled = replay(seat.system.settle(fitted.sheet, fitted.sheet, seat.table)).result
    sentence = _("What this campaign's rules adjust as it arrives (%(fields)s)")
    note(sentence, fitted.sheet, settled or fitted.sheet, seat.system.key)

    if fitted.standing != Standing.DRAFT and parsed.date and parsed.date != seat.campaign.today:
        sentence = _("The calendar: the sheet's dates stay as they stood on %(day)s")
        lost.append(sentence % {"day": format_day(parsed.date)})
    return fitted


def import_character(
    seat: Seat, parsed: ParsedCharacter, name: str, player: Member | None, is_npc: bool = False
) -> Character:
    fitted = fit(seat, parsed)
    sheet = fitted.sheet
    character = lifecycle.create(seat, name, player=player, is_npc=is_npc, sheet=sheet)
    # This campaign's options may differ, and put a lower ceiling on the mind.
    settled = play(seat.system.settle(sheet, sheet, seat.table), seat.dice)
    ledger.record(
        seat,
        character,
        [Imported(parsed.source), *settled.trace],
        ledger.EntryDetails(),
        settled.result,
        standing=fitted.standing,
        stays_with_player=fitted.stays_with_player,
    )
    # Only a horror that has been met is named on a sheet, and kept if it is deleted.
    never_met = seat.campaign.entities.filter(key__in=fitted.horrors, met_in_story=None)
    never_met.update(met_in_story=BEFORE_THE_FIRST_STORY)
    return character


def _from_shared_parts(seat: Seat, given: object) -> BaseSheet:
    """A blank sheet with the parts that it shares with another, such as a WoD person."""
    if not (shared := _shared_parts(seat.system.sheet, given)):
        reason = _("That character is from another game, whose sheet this campaign cannot use.")
        raise Refusal(reason)
    return seat.system.sheet(**shared)


def _shared_parts(target: type, given: object) -> dict[str, object]:
    parts = [given, *(getattr(given, name) for name in hints_of(type(given)))]
    by_type = {type(part): part for part in parts if is_dataclass(part)}
    return {name: by_type[hint] for name, hint in hints_of(target).items() if hint in by_type}


def _as_players_draft(seat: Seat, given: BaseSheet) -> BaseSheet:
    """A blank sheet, with just those changes that the player could have made by hand."""
    system = seat.system
    blank = system.sheet()
    settable = tuple(f"{path}." for path in system.player_sets_in_draft)
    changes = differences.between(stored.dump(blank), stored.dump(given))
    allowed = [each for each in changes if f"{'.'.join(each['path'])}.".startswith(settable)]
    sheet = stored.load(system.sheet, differences.applied(stored.dump(blank), allowed))
    replay(system.settle(blank, sheet, seat.table))  # for its refusals, such as a stat too high
    return sheet

"""Taking a character from a file into a campaign, as far as the importer may set its sheet."""

from dataclasses import dataclass, is_dataclass, replace

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member
from campaign.characters import differences, ledger, lifecycle
from campaign.characters.models import Character, Standing
from campaign.exchange.parsed import ParsedCharacter, Source
from campaign.exchange.sheets import check_sheet
from campaign.words.dates import format_day
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import Fact, play, replay
from sanity_rules.secrecy import hints_of


@dataclass(frozen=True)
class Imported(Fact):
    id = "exchange.imported"

    source: Source


def fit(seat: Seat, parsed: ParsedCharacter) -> ParsedCharacter:
    """The character as it would stand in this campaign, with a word on all that it loses."""
    if not isinstance(parsed.sheet, seat.system.sheet):
        parsed = _transplanted(seat, parsed)
    if not seat.is_storyteller:
        parsed = _as_players_draft(seat, parsed)
    elif parsed.standing != Standing.DRAFT and parsed.date and parsed.date != seat.campaign.today:
        note = _("The calendar: the sheet's dates stay as they stood on %(day)s")
        note %= {"day": format_day(parsed.date)}
        parsed = replace(parsed, not_carried=[*parsed.not_carried, note])
    assert isinstance(parsed.sheet, BaseSheet)
    check_sheet(seat.campaign, parsed.sheet)
    return parsed


def import_character(
    seat: Seat, parsed: ParsedCharacter, name: str, player: Member | None, is_npc: bool = False
) -> Character:
    parsed = fit(seat, parsed)
    sheet = parsed.sheet
    assert isinstance(sheet, BaseSheet)
    character = lifecycle.create(seat, name, player=player, is_npc=is_npc, sheet=sheet)
    # This campaign's options may differ, and put a lower ceiling on the mind.
    settled = play(seat.system.settle(sheet, sheet, seat.table), seat.dice)
    ledger.record(
        seat,
        character,
        [Imported(parsed.source), *settled.trace],
        ledger.EntryDetails(),
        settled.result,
        standing=parsed.standing,
        stays_with_player=parsed.stays_with_player,
    )
    return character


def _transplanted(seat: Seat, parsed: ParsedCharacter) -> ParsedCharacter:
    """A blank sheet with the parts that it shares with the parsed's, such as a WoD person."""
    given = parsed.sheet
    source: type = type(given)
    parts = [given, *(getattr(given, name) for name in hints_of(source))]
    by_type = {type(part): part for part in parts if is_dataclass(part)}
    target: type = seat.system.sheet
    shared = {name: by_type[hint] for name, hint in hints_of(target).items() if hint in by_type}
    if not shared:
        raise Refusal(
            _("That character is from another game, whose sheet this campaign cannot use.")
        )
    lost = [_("The state of the mind, which this campaign's rules keep in another way")]
    return _drafted(parsed, target(**shared), lost if parsed.system else [])


def _as_players_draft(seat: Seat, parsed: ParsedCharacter) -> ParsedCharacter:
    """A blank sheet, with just those changes that the player could have made by hand."""
    system = seat.system
    blank = system.sheet()
    settable = tuple(f"{path}." for path in system.player_sets_in_draft)
    changes = list(differences.between(stored.dump(blank), stored.dump(parsed.sheet)))
    allowed = [each for each in changes if f"{'.'.join(each['path'])}.".startswith(settable)]
    sheet = stored.load(system.sheet, differences.applied(stored.dump(blank), allowed))
    replay(system.settle(blank, sheet, seat.table))  # for its refusals, such as a stat too high
    lost = [
        _("The state of the mind and all else that only a Storyteller sets. They can import it")
    ]
    return _drafted(parsed, sheet, lost if allowed != changes else [])


def _drafted(parsed: ParsedCharacter, sheet: BaseSheet, lost: list[str]) -> ParsedCharacter:
    return replace(
        parsed,
        sheet=sheet,
        standing=Standing.DRAFT,
        stays_with_player=False,
        not_carried=parsed.not_carried + lost,
    )

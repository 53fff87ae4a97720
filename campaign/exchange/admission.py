"""Taking a character from a file into a campaign, as far as the importer may set its sheet."""

from dataclasses import dataclass, is_dataclass, replace
from typing import Any

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.dates import spell
from campaign.campaigns.models import Member
from campaign.characters import career, differences, ledger
from campaign.characters.models import Character, Standing
from campaign.exchange.arrival import Arrival
from campaign.exchange.trials import check_sheet
from sanity_rules.errors import Illegal
from sanity_rules.procedure import Fact, play, replay
from sanity_rules.secrecy import hints_of


@dataclass(frozen=True)
class Imported(Fact):
    source: str


def fit(seat: Seat, arrival: Arrival) -> Arrival:
    """The character as it would stand in this campaign, with a word on all that it loses."""
    if not isinstance(arrival.sheet, seat.system.sheet):
        arrival = _transplanted(seat, arrival)
    if not seat.is_storyteller:
        arrival = _as_players_draft(seat, arrival)
    elif arrival.standing != Standing.DRAFT and arrival.date not in (None, seat.campaign.today):
        note = f"The calendar: the sheet's dates stay as they stood on {spell(arrival.date or '')}"
        arrival = replace(arrival, not_carried=[*arrival.not_carried, note])
    check_sheet(seat.campaign, arrival.sheet)
    return arrival


def admit(
    seat: Seat, arrival: Arrival, name: str, player: Member | None, is_npc: bool = False
) -> Character:
    arrival = fit(seat, arrival)
    sheet = arrival.sheet
    character = career.create(seat, name, player=player, is_npc=is_npc, sheet=sheet)
    # This campaign's options may differ, and put a lower ceiling on the mind.
    settled = play(seat.system.settle(sheet, sheet, seat.table), seat.dice)
    ledger.record(
        seat,
        character,
        [Imported(arrival.source), *settled.trace],
        ledger.Filing(),
        settled.result,
        standing=arrival.standing,
        stays_with_player=arrival.stays_with_player,
    )
    return character


def _transplanted(seat: Seat, arrival: Arrival) -> Arrival:
    """A blank sheet with the parts that it shares with the arrival's, such as a WoD person."""
    given = arrival.sheet
    source: type = type(given)
    parts = [given, *(getattr(given, name) for name in hints_of(source))]
    by_type = {type(part): part for part in parts if is_dataclass(part)}
    target: type = seat.system.sheet
    shared = {name: by_type[hint] for name, hint in hints_of(target).items() if hint in by_type}
    if not shared:
        raise Illegal("That character is from another game, whose sheet this campaign cannot use.")
    lost = ["The state of the mind, which this campaign's rules keep in another way"]
    return _drafted(arrival, target(**shared), lost if arrival.system else [])


def _as_players_draft(seat: Seat, arrival: Arrival) -> Arrival:
    """A blank sheet, with just those changes that the player could have made by hand."""
    system = seat.system
    blank = system.sheet()
    settable = tuple(f"{path}." for path in system.player_sets_in_draft)
    changes = list(differences.between(stored.dump(blank), stored.dump(arrival.sheet)))
    allowed = [each for each in changes if f"{'.'.join(each['path'])}.".startswith(settable)]
    sheet = stored.load(system.sheet, differences.applied(stored.dump(blank), allowed))
    replay(system.settle(blank, sheet, seat.table))  # for its refusals, such as a stat too high
    lost = ["The state of the mind and all else that only a Storyteller sets. They can import it"]
    return _drafted(arrival, sheet, lost if allowed != changes else [])


def _drafted(arrival: Arrival, sheet: Any, lost: list[str]) -> Arrival:
    return replace(
        arrival,
        sheet=sheet,
        standing=Standing.DRAFT,
        stays_with_player=False,
        not_carried=arrival.not_carried + lost,
    )

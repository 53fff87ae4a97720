"""A held result as the Storyteller sees it, whether of a prompt or of a month of downtime."""

from dataclasses import dataclass, replace

from campaign.campaigns.access import Seat, whole_table
from campaign.characters import holding, records
from campaign.characters.models import Character
from campaign.characters.projection import ShownEntry, show_result
from campaign.characters.records import HorrorRecord
from campaign.play.rolling import Rolling
from campaign.presenters.attacks import KINDS
from campaign.words.translation import Text
from sanity_rules.attacks import Blow
from sanity_rules.dice import RollRecord, Working
from sanity_rules.targets import Landed


@dataclass(frozen=True)
class ShownHeld:
    result: ShownEntry
    spared: ShownEntry  # what the player will be told if the character is left at the brink
    spared_goes_on: bool  # with more dice
    ends: bool  # or else it is an attack's wounds

    @property
    def wounds(self) -> list[tuple[str, Text, int]]:
        """For an attack: each kind of wound, its label, and the amount as rolled."""
        landed = next((fact for fact in self.result.facts if isinstance(fact, Landed)), None)
        kinds = self.result.seat.system.attacks.on_character.rules.kinds
        return [(k, KINDS[k], Blow(landed.wounds).total(k)) for k in kinds] if landed else []

    @property
    def changeable(self) -> list[RollRecord[Working]]:
        """Its throws, in the order in which they are kept."""
        return [throw for throw in self.result.throws if throw.faces]


def show_held(rolling: Rolling, horror: HorrorRecord | None) -> ShownHeld | None:
    """`rolling` has the faces that led to the result."""
    seat, character, entity = rolling.seat, rolling.character, rolling.entity
    if not (held := holding.held(character)):
        return None
    rolling.sparing = True
    spared = rolling.run()
    player = _players_seat(seat, character)
    told = show_result(player, character, records.of(spared.trace), entity, horror)
    result = show_result(seat, character, held.trace, entity, horror)
    ends = holding.ends(character, held.sheet)
    return ShownHeld(result, replace(told, throws=[]), spared.result is None, ends)


def _players_seat(seat: Seat, character: Character) -> Seat:
    """A character who has no player is the Storyteller's to hear of."""
    if character.player_id is None:
        return seat
    players = whole_table(seat.campaign)
    players.member.pk = character.player_id
    return players

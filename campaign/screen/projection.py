"""The party, the fight and the results as a screen draws them."""

from dataclasses import dataclass

from campaign.campaigns.access import Seat
from campaign.casebook import showing
from campaign.characters.models import Character
from campaign.characters.projection import ShownCharacter, ShownEntry, show_characters
from campaign.characters.reading import results_on_table
from campaign.characters.summaries import Summary, summarised
from campaign.fights.projection import ShownFight
from campaign.presenters.staging import Meter
from campaign.words.translation import Text

LEFT_OUT = ("list", showing.TOPIC)  # A handout that is cleared away leaves no title behind.


@dataclass(frozen=True)
class Face:
    character: ShownCharacter
    is_up: bool

    @property
    def meter(self) -> Meter | None:
        """The mind's own, where the whole table may know it."""
        if not (sheet := self.character.sheet):
            return None
        return next(iter(self.character.seat.presenter.staging.meters(sheet, sheet, ())), None)


@dataclass(frozen=True)
class Fighter:
    name: str
    is_foe: bool
    is_down: bool
    is_up: bool = False
    condition: Text = ""  # a foe's


def faces(seat: Seat, party: list[Character]) -> list[Face]:
    """The turn is the one that players see, which a hidden foe's does not move."""
    up, shown = seat.campaign.fight.seen_up, show_characters(seat, party)
    return [Face(each, own.key == up) for each, own in zip(shown, party, strict=True)]


def fighters(fight: ShownFight) -> list[Fighter]:
    """The turn order or, before there is one, the foes."""
    if not fight.is_on:
        return [Fighter(foe.name, True, foe.is_down, condition=words) for foe, words in fight.foes]
    return [
        Fighter(each.name, each.is_foe, each.is_down, each.is_up, each.condition)
        for each in fight.order
    ]


def results(seat: Seat) -> list[ShownEntry | Summary]:
    """The newest first. What is undone just leaves the screen."""
    entries = (each for each in results_on_table(seat) if each.topic not in LEFT_OUT)
    return summarised(seat, [each for each in entries if not (each.undone or each.reverses_id)])

"""Playing an example campaign through the real rules, with dice chosen for the story."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Any

from campaign.bestiary.finding import mark_met
from campaign.bestiary.models import Entity, lookup_key
from campaign.campaigns.access import Seat
from campaign.campaigns.changing import new_key
from campaign.campaigns.models import Member
from campaign.characters import career, ledger
from campaign.characters.models import Character
from sanity_rules.action import Action


class LoadedDice(Random):
    """Shows the loaded faces in order, and after them the same run of faces every time."""

    def __init__(self) -> None:
        super().__init__(1926)
        self.loaded: deque[int] = deque()

    def randint(self, a: int, b: int) -> int:
        return self.loaded.popleft() if self.loaded else super().randint(a, b)


class Stage:
    def __init__(self, seat: Seat, player: Member) -> None:
        self._seat, self.player = seat, player
        self.campaign = seat.campaign
        self.dice = seat.loaded_dice = LoadedDice()

    @property
    def seat(self) -> Seat:
        """The Storyteller's seat with a new key, so that each step can be undone by itself."""
        self._seat.key = new_key()
        return self._seat

    def cast(self, name: str, sheet: Any, *, played: bool = False) -> Character:
        """An approved character. The example player gets those that are `played`."""
        player = self.player if played else None
        character = career.create(self.seat, name, player=player, sheet=sheet)
        career.approve(self.seat, character)
        return character

    def horror(self, called: str, form: str = "", **changes: Any) -> Entity:
        """A shipped entry, with any changes made to it, marked as met in this story."""
        entity = self.campaign.entities.get(lookup=lookup_key(called, form))
        for column, value in changes.items():
            setattr(entity, column, value)
        mark_met(self.campaign, entity)
        return entity

    def do(
        self,
        character: Character,
        action: Action[Any, Any],
        faces: Iterable[int] = (),
        entity: Entity | None = None,
    ) -> None:
        """Resolve an action, with the faces of all its rolls in one list."""
        seat = self.seat
        self.dice.loaded = deque(faces)
        current = self.campaign.characters.get(pk=character.pk)
        ledger.perform(seat, current, action, ledger.filing_for(seat, action, entity))
        if self.dice.loaded:
            raise RuntimeError(f"{character} was given more faces than the rule rolled.")

    def face(
        self, character: Character, entity: Entity, faces: Iterable[int] = (), **choices: Any
    ) -> None:
        system = self.campaign.system
        self.do(character, system.encounter(entity.horror(system), **choices), faces, entity)

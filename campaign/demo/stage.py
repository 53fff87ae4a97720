"""Playing an example campaign through the real rules, with dice chosen for the story."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any, cast

from campaign.bestiary.models import Entity, lookup_key
from campaign.bestiary.search import mark_met
from campaign.campaigns.access import Seat
from campaign.campaigns.idempotency import new_idempotency_key
from campaign.campaigns.models import Member
from campaign.casebook.content import Content
from campaign.casebook.saving import save_page
from campaign.characters import ledger, lifecycle
from campaign.characters.models import Character
from campaign.fights import foes, turn_order
from campaign.fights.foes import HealthChange
from campaign.forecast import plan
from campaign.recaps import drafting
from sanity_rules.action import Action, AnyAction, O, S
from sanity_rules.bases import BaseSheet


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
        self._seat.idempotency_key = new_idempotency_key()
        return self._seat

    def cast(self, name: str, sheet: BaseSheet, *, played: bool = False) -> Character:
        """An approved character. The example player gets those that are `played`."""
        player = self.player if played else None
        character = lifecycle.create(self.seat, name, player=player, sheet=sheet)
        lifecycle.approve(self.seat, character)
        return character

    def horror(self, called: str, form: str = "", **changes: object) -> Entity:
        """A shipped entry, with any changes made to it, marked as met in this story."""
        entity = self.campaign.entities.get(lookup=lookup_key(called, form))
        for column, value in changes.items():
            setattr(entity, column, value)
        mark_met(self.campaign, entity)
        return entity

    def do(
        self,
        character: Character,
        action: Action[S, O],
        faces: Iterable[int] = (),
        entity: Entity | None = None,
    ) -> None:
        """Resolve an action, with the faces of all its rolls in one list."""
        seat = self.seat
        self.dice.loaded = deque(faces)
        current = self.campaign.characters.get(pk=character.pk)
        own = cast(AnyAction, action)  # Each example plays only its own system's actions.
        ledger.perform(seat, current, own, ledger.details_for(seat, own, entity))
        if self.dice.loaded:
            raise RuntimeError(f"{character} was given more faces than the rule rolled.")

    def face(
        self, character: Character, entity: Entity, faces: Iterable[int] = (), **choices: Any
    ) -> None:
        system = self.campaign.system
        self.do(character, system.encounter(entity.horror(system), **choices), faces, entity)

    def foes(self, called: str, count: int = 1, *, hidden: bool = False) -> None:
        """So many of a shipped entry, in its first form."""
        entity = self.campaign.entities.filter(name=called).earliest("pk")
        foes.place_horror(self.seat, entity, count, hidden=hidden)

    def fight(self, wound: HealthChange) -> None:
        """Begin it with the example player's character ahead of the rest, and wound a foe."""
        turn_order.begin(self.seat)
        best = max(place.total for place in self.campaign.fight.order.values())
        played = self.campaign.characters.filter(player=self.player).earliest("pk")
        turn_order.set_total(self.seat, played, best + 1)
        foes.change_health(self.seat, self.campaign.fight.lineup[0], wound)

    def plan_encounter(self, entity: Entity) -> None:
        system = self.campaign.system
        plan.add(self.campaign, system.encounter(entity.horror(system)), entity)

    def plan_award(self, award: Action[S, O]) -> None:
        plan.add(self.campaign, cast(AnyAction, award))

    def publish_recap(self, text: str) -> None:
        """The last game session's, with these words in place of its draft."""
        seat = self.seat
        page = drafting.page_of(seat, self.campaign.session)
        save_page(seat, page, replace(Content.of(page), text=text))
        drafting.publish(seat, page)

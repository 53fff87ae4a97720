"""The open prompts, as one viewer may know them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from django.db.models import Exists, OuterRef

from campaign.bestiary.models import Picture
from campaign.campaigns.access import Seat
from campaign.characters import records
from campaign.characters.models import Audience
from campaign.characters.projection import ShownCharacter, ShownEntry, show_character, show_result
from campaign.characters.records import Record
from campaign.play import requests, stories
from campaign.play.actions import action_named, action_of
from campaign.play.held import ShownHeld, show_held
from campaign.play.models import Prompt, State
from campaign.play.prompts import unaided
from campaign.play.rolling import Rolling
from campaign.presenters.actions import title_of
from campaign.presenters.protocol import Asked, Offer, PromptWords
from campaign.words.refusals import explain
from campaign.words.translation import Text, label, label_in
from sanity_rules.action import AnyAction
from sanity_rules.called_roll import AnyCalledRoll, CalledRoll
from sanity_rules.dice import AnyRoll, RollRecord, Working
from sanity_rules.errors import RuleError
from sanity_rules.procedure import Throw, drive
from sanity_rules.targets import AttackOnCharacter, Targeted

WOUNDS_HELD = label("Wounds to confirm")
RULINGS = {"pass": label_in("ruling", "Pass"), "fail": label_in("ruling", "Fail")}


@dataclass(frozen=True, slots=True)
class HorrorFace:
    """Its picture, or what its emblem is drawn from. A veiled horror has only its alias."""

    name: str
    kind: str = ""
    url: str = ""


@dataclass
class ShownPrompt:
    seat: Seat
    id: int
    call: str
    state: str
    stage: int
    action: type[AnyAction]
    character: ShownCharacter
    result: ShownEntry  # the horror, and what was asked for or has happened so far
    past_story: int | None  # the story that called it, if that is over
    turn: Literal["player", "storyteller", "queued"] = "storyteller"
    is_automatic: bool = False  # it is queued, and will ask nothing when its turn comes
    offers: list[Offer] = field(default_factory=list)
    typing: RollRecord[Working] | None = None  # the roll for which this viewer may type real dice
    awaits_group_dice: bool = False  # and that roll is made once, with real dice, for the call
    awaits_own_dice: bool = False  # it has begun, and stops at the Storyteller's real dice
    asks_again: bool = False  # the sheet has changed, and dice already thrown no longer fit
    types_then_chooses: bool = False  # the faces alone do not say which offer they answer
    rulings: dict[str, Text] = field(default_factory=dict)  # in place of the dice
    held: ShownHeld | None = None
    hindrance: str = ""
    problem: str = ""  # why it cannot go on
    heading: str = ""
    face: HorrorFace | None = None
    called_roll: AnyCalledRoll | None = None

    @cached_property
    def words(self) -> PromptWords:
        if roll := self.called_roll:
            rolls, viewed = self.seat.presenter.rolls, self.character.viewed
            offers = [rolls.offer(roll, offer, viewed.view) for offer in self.offers]
            title = rolls.title(roll.traits, viewed.options)
            return PromptWords(title, offers, rolls.asked(roll), folds_offers=True)
        if issubclass(self.action, Targeted):
            words, view = self.seat.presenter.attacks, self.character.viewed.view
            defences = [words.defence(str(each.get("defence", "")), view) for each in self.offers]
            return PromptWords(WOUNDS_HELD if self.held else title_of(self.action.id), defences)
        asked = Asked(self.action, self.heading, self.offers, self.typing, self.character.viewed)
        return self.seat.presenter.prompt(asked)


def prompts_for(seat: Seat, prompt_id: int | None = None) -> list[Prompt]:
    """Those of the seat's characters, oldest first, whoever they are meant for."""
    prompts = seat.campaign.prompts.select_related("character", "entity").order_by("pk")
    if not seat.is_storyteller:
        prompts = prompts.filter(character__player=seat.member)
        pictures = Picture.objects.filter(pk=OuterRef("entity"))
        prompts = prompts.annotate(has_picture=Exists(pictures))
    found = list(prompts if prompt_id is None else prompts.filter(pk=prompt_id))
    for prompt in found:
        prompt.character.campaign = seat.campaign  # to avoid a query for each
    return found


def may_see(seat: Seat, prompt: Prompt) -> bool:
    return seat.is_storyteller or prompt.audience != Audience.STORYTELLER


def waiting(seat: Seat) -> list[ShownPrompt]:
    # Every page asks, and mostly there are none. `exists` takes several times as long to build.
    first = "SELECT id FROM play_prompt WHERE campaign_id = %s LIMIT 1"
    if not Prompt.objects.raw(first, [seat.campaign.pk]):
        return []
    shown = []
    busy = set()
    for prompt in prompts_for(seat):
        is_behind = bool(prompt.call) and prompt.character_id in busy
        if prompt.call:
            busy.add(prompt.character_id)
        if may_see(seat, prompt):
            shown.append(_show(seat, prompt, is_behind or prompt.character.held_result is not None))
    return shown


def _show(seat: Seat, prompt: Prompt, is_behind: bool) -> ShownPrompt:
    shown = ShownPrompt(
        seat,
        prompt.pk,
        prompt.call,
        prompt.state,
        prompt.stage,
        action_named(seat.system, prompt.action),
        show_character(seat, prompt.character),
        _show_result(seat, prompt, requests.asked_for(seat, prompt)),
        stories.past_story(seat, prompt),
    )
    if shown.result.horror and not seat.is_storyteller:
        shown.face = _face(seat, prompt, shown.result.horror)
    try:
        action = action_of(seat, prompt)
        shown.heading = action.heading()
        shown.called_roll = action if isinstance(action, CalledRoll) else None
        if prompt.state in (State.CALLED, State.ROLLING):
            shown.rulings = {name: RULINGS[name] for name in action.rulings if seat.is_storyteller}
            if is_behind:
                shown.turn = "queued"
                shown.is_automatic = not seat.is_storyteller and bool(unaided(seat, prompt))
            elif prompt.state == State.CALLED and isinstance(action, AttackOnCharacter):
                _show_defences(Rolling.of(seat, prompt, action), prompt, shown)
            elif prompt.state == State.CALLED:
                _show_offers(seat, prompt, shown)
            else:
                _show_progress(Rolling.of(seat, prompt, action), prompt, shown)
        elif seat.is_storyteller:
            _show_decision(Rolling.of(seat, prompt, action), prompt, shown)
    except RuleError as error:
        shown.turn, shown.problem = "storyteller", explain(error) if seat.is_storyteller else ""
    return shown


def _face(seat: Seat, prompt: Prompt, known_as: str) -> HorrorFace:
    if not (entity := prompt.entity) or not entity.revealed:
        return HorrorFace(known_as)
    url = seat.url("bestiary:picture", entity.pk) if vars(prompt)["has_picture"] else ""
    return HorrorFace(entity.name, entity.kind, url)


def _show_offers(seat: Seat, prompt: Prompt, shown: ShownPrompt) -> None:
    offers = action_of(seat, prompt).offers(prompt.character.sheet, seat.table) or [{}]
    actions = [action_of(seat, prompt, **offer) for offer in offers]
    shown.turn = "player"
    shown.offers = [{name: getattr(each, name) for name in each.choices} for each in actions]
    rolls = [roll for action in actions if (roll := _first_roll(seat, prompt, action))]
    if rolls:
        _show_typing(Rolling.of(seat, prompt, actions[0]), rolls[0], shown)
        is_chosen = not rolls[0].step.shared and sum(r.step == rolls[0].step for r in rolls) > 1
        shown.types_then_chooses = bool(shown.typing) and is_chosen


def _show_defences(rolling: Rolling, prompt: Prompt, shown: ShownPrompt) -> None:
    """An attack has been rolled, and its target is to say how they meet it."""
    seat, action = rolling.seat, rolling.action
    shown.turn, shown.offers = "player", [*action.offers(prompt.character.sheet, seat.table)]
    shown.result = _show_result(seat, prompt, rolling.run().trace[: 1 + len(prompt.throws)])
    defending = Rolling.of(seat, prompt, action_of(seat, prompt, **shown.offers[-1]))
    if roll := defending.run().awaiting:
        shown.typing = typing_for(defending, roll)
        shown.types_then_chooses = bool(shown.typing)


def _first_roll(seat: Seat, prompt: Prompt, action: AnyAction) -> AnyRoll | None:
    """The first roll that this viewer would make."""
    if seat.is_storyteller:
        return Rolling.of(seat, prompt, action).run().awaiting

    def skip_the_storytellers(roll: AnyRoll) -> Throw | None:
        # Only a roll that comes before the player's is skipped: one shared by the group.
        return Throw(roll, (1,) * roll.count) if roll.step.shared else None

    procedure = seat.system.resolve(action, prompt.character.sheet, seat.table)
    return drive(procedure, skip_the_storytellers).awaiting


def _show_progress(rolling: Rolling, prompt: Prompt, shown: ShownPrompt) -> None:
    """Whoever is asked for the next dice is told what has led to them."""
    seat, resolution = rolling.seat, rolling.run()
    roll = resolution.awaiting
    if roll and rolling.is_players(roll) and prompt.player_types:
        shown.turn = "player"
    if roll and seat.is_storyteller:
        shown.awaits_own_dice = prompt.storyteller_types and not rolling.is_players(roll)
    if seat.is_storyteller or shown.turn == "player":
        shown.result = _show_result(seat, prompt, resolution.trace)
        if roll:
            _show_typing(rolling, roll, shown)
            shown.asks_again = rolling.dropped_dice and shown.typing is not None


def _show_typing(rolling: Rolling, roll: AnyRoll, shown: ShownPrompt) -> None:
    shown.typing = typing_for(rolling, roll)
    if rolling.seat.is_storyteller and rolling.storyteller_types and roll.step.shared:
        shown.turn, shown.awaits_group_dice = "storyteller", True


def _show_decision(rolling: Rolling, prompt: Prompt, shown: ShownPrompt) -> None:
    """What the Storyteller is to decide on. Its player is told nothing of it."""
    seat, character = rolling.seat, prompt.character
    if prompt.state == State.REQUESTED:
        requests.refuse_changed_terms(seat, prompt, rolling.action)
        rolling.run()  # refuses what can no longer be afforded
    elif prompt.state == State.HINDERED:
        hindrance = rolling.action.hindrance(character.sheet, seat.table)
        shown.hindrance = explain(hindrance) if hindrance else ""
    elif held := show_held(rolling, records.load_horror(prompt.horror)):
        shown.result, shown.held = held.result, held


def _show_result(seat: Seat, prompt: Prompt, trace: Iterable[Throw | Record]) -> ShownEntry:
    horror = records.load_horror(prompt.horror)
    return show_result(seat, prompt.character, records.of(trace), prompt.entity, horror)


def typing_for(rolling: Rolling, roll: AnyRoll) -> RollRecord[Working] | None:
    """The roll as its field for real dice shows it, if this viewer may type them."""
    seat = rolling.seat
    if not (seat.is_storyteller or (seat.campaign.typed_dice and rolling.is_players(roll))):
        return None
    [throw] = show_result(seat, rolling.character, [roll.record()], rolling.entity).throws
    return throw

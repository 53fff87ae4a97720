"""The cards at the top of every page, for the prompts that wait."""

from collections import defaultdict
from dataclasses import dataclass

from markupsafe import Markup

from campaign.campaigns.access import Seat
from campaign.play.models import State
from campaign.play.waiting import ShownPrompt, waiting
from campaign.words.joining import listed


@dataclass(frozen=True, slots=True)
class Card:
    """For a Storyteller, the prompts of one action in one call.

    For a player, one prompt, or all of their requests.
    """

    prompts: list[ShownPrompt]
    more: int = 0  # how many rolls wait behind it
    may_roll_all: bool = False  # Roll for all would move one of them on

    @property
    def names(self) -> Markup:
        return listed(prompt.character.name for prompt in self.prompts)

    @property
    def is_requests(self) -> bool:
        return self.prompts[0].state == State.REQUESTED

    @property
    def has_held(self) -> bool:
        return any(prompt.state == State.HELD for prompt in self.prompts)

    @property
    def is_all_held(self) -> bool:
        return all(prompt.state == State.HELD for prompt in self.prompts)

    @property
    def has_queued(self) -> bool:
        return any(prompt.turn == "queued" for prompt in self.prompts)

    @property
    def group_dice(self) -> ShownPrompt | None:
        """The prompt through which the Storyteller types the dice that the whole call shares."""
        return next((prompt for prompt in self.prompts if prompt.awaits_group_dice), None)


def prompt_cards(seat: Seat, *, at_table: bool = False) -> list[Card]:
    """Away from the table page, a Storyteller sees only the prompts that wait for them."""
    prompts = waiting(seat)
    if not seat.is_storyteller:
        return _players_cards(prompts)
    groups: defaultdict[tuple[str | int, str], list[ShownPrompt]] = defaultdict(list)
    for prompt in prompts:
        if at_table or prompt.turn == "storyteller":
            groups[prompt.call or prompt.id, prompt.action.id].append(prompt)
    movable = _movable(prompts)
    cards = [
        Card(group, may_roll_all=any(prompt.id in movable for prompt in group))
        for group in groups.values()
    ]
    # A held result comes first, since play waits for it.
    return sorted(cards, key=lambda card: not card.has_held)


def _movable(prompts: list[ShownPrompt]) -> set[int]:
    """The called prompts for which Roll for all would do something. It starts at a queue's head."""
    heads: dict[int, ShownPrompt] = {}
    movable = set()
    for prompt in filter(lambda each: each.call, prompts):
        head = heads.setdefault(prompt.character.id, prompt)
        is_stuck = head.awaits_own_dice or head.problem or head.turn == "queued"
        can_roll = head.state in (State.CALLED, State.ROLLING) and not is_stuck
        if can_roll or (prompt is head and prompt.state == State.HINDERED):
            movable.add(prompt.id)
    return movable


def _players_cards(prompts: list[ShownPrompt]) -> list[Card]:
    requests = [prompt for prompt in prompts if prompt.state == State.REQUESTED]
    rolls = [prompt for prompt in prompts if prompt.state != State.REQUESTED]
    first = [prompt for prompt in rolls if prompt.turn != "queued"]
    queued = sum(prompt.turn == "queued" and not prompt.is_automatic for prompt in rolls)
    cards = [Card([prompt], queued if prompt is first[-1] else 0) for prompt in first]
    return [*cards, Card(requests)] if requests else cards

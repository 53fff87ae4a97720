"""The cards at the top of every page, for the prompts that wait."""

from collections import defaultdict
from dataclasses import dataclass

from campaign.campaigns.access import Seat
from campaign.play.waiting import ShownPrompt, waiting


@dataclass(frozen=True, slots=True)
class Card:
    """For a player, one prompt. For a Storyteller, all those of one action in one call."""

    prompts: list[ShownPrompt]
    more: int = 0  # how many wait behind it

    @property
    def is_all_held(self) -> bool:
        return all(prompt.state == "held" for prompt in self.prompts)


def prompt_cards(seat: Seat, *, at_table: bool = False) -> list[Card]:
    """Away from the table page, a Storyteller sees only the prompts that wait for them."""
    prompts = waiting(seat)
    if not seat.is_storyteller:
        first = [prompt for prompt in prompts if prompt.state != "queued"]
        queued = len(prompts) - len(first)
        return [Card([prompt], queued if prompt is first[-1] else 0) for prompt in first]
    groups: defaultdict[tuple[str | int, str], list[ShownPrompt]] = defaultdict(list)
    for prompt in prompts:
        if at_table or prompt.state in ("held", "storyteller"):
            groups[prompt.call or prompt.id, prompt.action.id].append(prompt)
    return [Card(group) for group in groups.values()]

"""A roll belongs to the story that called it, even if it is answered in the next.

A sheet counts what each horror has taken in a story. So while a character has a horror still to
face, the story's end waits for that roll before it reaches their sheet.
"""

from django.db.models import Q

from campaign.campaigns.access import Seat
from campaign.characters import ledger
from campaign.characters.ledger import EntryDetails
from campaign.play.models import Prompt
from sanity_rules.system import Moment


def keep_open_rolls(seat: Seat) -> set[int]:
    """Tie the open prompts to the story that is ending, and say whose sheets must wait."""
    story, prompts = seat.campaign.story, seat.campaign.prompts
    encounters = prompts.filter(action=seat.system.encounter.id)
    of_this_story = Q(story=None) | Q(story__gte=story)  # An earlier end may have been undone.
    encounters.filter(of_this_story).update(story_end=seat.idempotency_key)
    prompts.filter(of_this_story).update(story=story)
    return set(encounters.values_list("character_id", flat=True))


def past_story(seat: Seat, prompt: Prompt) -> int | None:
    """The story that called a prompt, if it is over."""
    return prompt.story if prompt.story and prompt.story < seat.campaign.story else None


def catch_up(seat: Seat, ended: Prompt) -> None:
    """End the story on a sheet, if this prompt was the last that it waited for."""
    character, story = ended.character, past_story(seat, ended)
    if not (story and ended.story_end):
        return
    if not character.prompts.filter(story_end=ended.story_end).exists():
        ending = seat.system.mark(character.sheet, Moment.STORY_END, seat.table)
        details = EntryDetails("time", story=story)
        ledger.run(seat.under(ended.story_end), character, ending, details)

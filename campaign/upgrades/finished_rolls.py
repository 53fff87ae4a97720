"""Format 1 kept only the dice of a held result. This works the result out once, and stores it."""

from contextlib import suppress

from campaign.accounts.models import User
from campaign.campaigns.access import NOBODY, Seat
from campaign.campaigns.models import Campaign, Member, Role
from campaign.characters import holding
from campaign.characters.models import Character
from campaign.downtime.resolving import mark_mid_month, rolling_of
from campaign.downtime.schedule import Schedule
from campaign.play import requests, transitions
from campaign.play.actions import action_of
from campaign.play.models import Prompt, State
from campaign.play.rolling import Rolling
from sanity_rules.errors import RuleError


def hold_finished_rolls(campaign: Campaign) -> None:
    seat = Seat(User(), Member(pk=NOBODY, campaign=campaign, role=Role.STORYTELLER), campaign)
    for prompt in campaign.prompts.order_by("pk"):
        with suppress(RuleError):  # Its card says why it cannot go on.
            _hold_prompt(seat, prompt)
    for downtime in campaign.downtimes.filter(months__character_months__under_way=True).distinct():
        schedule = Schedule(seat, downtime)
        for character in schedule.characters.values():
            with suppress(RuleError):
                _hold_month(schedule, character)


def _hold_prompt(seat: Seat, prompt: Prompt) -> None:
    action = action_of(seat, prompt)
    if prompt.state == State.REQUESTED and prompt.terms is None:
        prompt.terms = requests.terms_now(seat, prompt, action)
        prompt.save(update_fields=["terms"])
    elif prompt.state == State.ROLLING:
        resolution = Rolling.of(seat, prompt, action).run()
        if resolution.result is not None and holding.ends(prompt.character, resolution.result):
            holding.hold(seat, prompt.character, resolution.trace, resolution.result)
            transitions.move(prompt, State.HELD)


def _hold_month(schedule: Schedule, character: Character) -> None:
    due = schedule.due(character)
    if not (due and due[0].under_way) or due[0].held:
        return
    mark_mid_month(character, True)
    resolution = rolling_of(schedule.seat, due[0], character).run()
    if resolution.result is not None and holding.ends(character, resolution.result):
        holding.hold(schedule.seat, character, resolution.trace, resolution.result)
        due[0].held = True
        due[0].save(update_fields=["held"])

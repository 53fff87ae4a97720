"""Turns, scenes, game sessions, stories and the date. Each ends what the system says it ends."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.campaigns.signals import session_began, session_ended
from campaign.characters import cast, ledger, lifecycle
from campaign.characters.game_sessions import SessionBegan, SessionEnded
from campaign.characters.ledger import EntryDetails
from campaign.fights import turn_order
from campaign.play import prompts, stories
from campaign.words.refusals import Refusal
from sanity_rules.procedure import Fact
from sanity_rules.system import Moment

TIME = EntryDetails("time")


@dataclass(frozen=True)
class TurnBegan(Fact):
    id = "play.turn_began"

    turn: int


@dataclass(frozen=True)
class SceneEnded(Fact):
    id = "play.scene_ended"

    scene: int


class StoryEnding(StrEnum):
    SUCCESS = "success"
    TRIUMPH = "triumph"  # of the whole chronicle
    FAILURE = "failure"


@dataclass(frozen=True)
class StoryEnded(Fact):
    id = "play.story_ended"

    story: int
    name: str
    next_name: str
    ending: StoryEnding | None = None


@dataclass(frozen=True)
class DateSet(Fact):
    id = "play.date_set"

    was: date
    today: date


def next_turn(seat: Seat) -> None:
    """In a fight, the clock's turn moves only after the last in the order has acted."""
    if not turn_order.pass_turn(seat):
        turn = seat.campaign.turn + 1
        _move(seat, Moment.TURN, TurnBegan(turn), turn=turn)


def end_scene(seat: Seat) -> None:
    scene = seat.campaign.scene
    _move(seat, Moment.SCENE_END, SceneEnded(scene), scene=scene + 1, turn=1)


def begin_session(seat: Seat, present: Collection[int]) -> None:
    if seat.campaign.in_session:
        raise Refusal(_("A game session is already open. Close it first."))
    party = cast.party(seat.campaign)
    for character in party:
        lifecycle.mark(seat, character, "absent", character.pk not in present)
    began = SessionBegan(
        seat.campaign.session + 1,
        tuple(each.name for each in party if not each.absent),
        tuple(each.name for each in party if each.absent),
    )
    _move(seat, Moment.SESSION_START, began, session=began.session, in_session=True)
    session_began.send(Campaign, seat=seat)


def end_session(seat: Seat) -> None:
    if seat.campaign.in_session:
        _move(seat, Moment.SESSION_END, SessionEnded(seat.campaign.session), in_session=False)
        session_ended.send(Campaign, seat=seat)


def end_story(seat: Seat, next_name: str = "", ending: StoryEnding | None = None) -> None:
    campaign = seat.campaign
    ended = StoryEnded(campaign.story, campaign.story_name, next_name, ending)
    past = [*campaign.past_stories, campaign.story_name]
    clock = {"story": campaign.story + 1, "story_name": next_name, "scene": 1, "turn": 1}
    _move(seat, Moment.STORY_END, ended, past_stories=past, **clock)


def set_date(seat: Seat, today: date) -> None:
    since = seat.campaign.today
    if today == since:
        return
    ledger.record_clock(seat, [DateSet(since, today)], today=today)
    for character in cast.approved(seat.campaign):
        ledger.run(seat, character, seat.system.pass_days(character.sheet, since, seat.table), TIME)


def _move(seat: Seat, moment: Moment, fact: Fact, **clock: object) -> None:
    waiting = stories.keep_open_rolls(seat) if moment is Moment.STORY_END else set()
    details = replace(TIME, story=seat.campaign.story)  # A story's end belongs to that story.
    ledger.record_clock(seat, [fact], None, **clock)
    if moment in (Moment.SCENE_END, Moment.STORY_END):
        turn_order.end_with_scene(seat)
    for character in cast.approved(seat.campaign):
        reached = Moment.SCENE_END if character.pk in waiting else moment
        ledger.run(seat, character, seat.system.mark(character.sheet, reached, seat.table), details)
        if character.is_in_play and not character.absent:
            for action in seat.system.calls(character.sheet, moment):
                prompts.call(seat, character, action, ledger.details_for(seat, action))

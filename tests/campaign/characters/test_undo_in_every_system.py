"""Seeded runs of horrors, moves of the clock and undos, on each system's example campaign."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from campaign.campaigns import stored
from campaign.campaigns.locking import locked
from campaign.characters import cast, ledger, undo
from campaign.characters.undo_plan import only_this, plan_undo
from campaign.demo.install import add_example
from campaign.play import clock
from sanity_rules import registry
from sanity_rules.errors import RuleError
from tests.factories import UserFactory
from tests.game import Visitor


class Run:
    def __init__(self, system, seed):
        self.user, self.random = UserFactory(), Random(seed)
        self.campaign = add_example(system, self.user, UserFactory())
        self.campaign.prompts.all().delete()
        self.campaign.characters.update(held_result=None)
        self.start = self.campaign.entries.latest("pk").pk

    def do(self, step, *args):
        """Whether it was done, and not refused."""
        with suppress(RuleError), locked(self.user, self.campaign.pk) as seat:
            seat.loaded_dice = self.random
            step(seat, *args)
            return True
        return False

    def strike(self, seat):
        met = seat.campaign.entities.exclude(met_in_story=None).order_by("pk")
        horror = self.random.choice(list(met))
        action = seat.system.encounter(horror.horror(seat.system))
        for character in cast.party(seat.campaign)[:2]:
            ledger.perform(seat, character, action, ledger.details_for(seat, action, horror))

    def pass_days(self, seat, days=None):
        days = days or self.random.choice((1, 90))
        clock.set_date(seat, seat.campaign.today + timedelta(days))

    def standing(self):
        return self.campaign.entries.filter(pk__gt=self.start, undone=False).order_by("pk")

    def last_undo(self):
        return self.campaign.entries.exclude(reverses=None).latest("pk")

    def state(self):
        self.campaign.refresh_from_db()
        characters = list(self.campaign.characters.order_by("pk"))
        assert all(ledger.replayed(each) == ledger.state_of(each) for each in characters)
        played = self.standing().filter(reverses=None).values_list("pk", flat=True)
        sheets = [stored.dump(each.sheet) for each in characters]
        return ledger.clock_of(self.campaign), sheets, list(played.exclude(topic="prompt"))


def undo_only(seat, entry):
    undo.carry_out(seat, only_this(seat, plan_undo(seat, entry)))


@pytest.mark.parametrize("seed", range(1))
@pytest.mark.parametrize("system", registry.KEYS)
def test_taking_an_undo_back_restores_everything(db, system, seed):
    run, undone = Run(system, seed), 0
    play = (*[run.strike] * 3, clock.next_turn, clock.end_scene, clock.end_story, run.pass_days)
    run.do(run.strike)
    for _ in range(15):
        run.do(run.random.choice(play))
        entry = run.random.choice(list(run.standing().exclude(topic="prompt")))
        before = run.state()
        if run.do(run.random.choice((undo.undo, undo.undo, undo_only)), entry):
            after, undone = run.state(), undone + 1
            assert run.do(undo.undo, run.last_undo())
            assert run.state() == before
            if run.random.random() < 0.4:
                assert run.do(undo.undo, run.last_undo())
                assert run.state() == after
    assert undone > 4


@pytest.mark.parametrize("system", registry.KEYS)
def test_no_sheet_keeps_a_date_that_was_undone(db, system):
    run = Run(system, 0)
    run.do(run.pass_days, 13_000)
    mistyped = run.standing().first()
    wrong = mistyped.date.isoformat()
    for _ in range(100):
        if wrong in str(run.state()[1]):
            break
        run.do(run.strike)
    assert wrong in str(run.state()[1])
    assert run.do(undo.undo, mistyped)
    assert wrong not in str(run.state())


@pytest.mark.parametrize("system", registry.KEYS)
def test_the_page_draws_the_sheet_that_would_be_left(db, system):
    run = Run(system, 0)
    storyteller = Visitor(run.campaign, run.user)
    for _ in range(15):
        run.do(run.strike)
    changing = run.standing().exclude(changes=[])
    pages = (storyteller.reads("characters:undo_page", entry) for entry in changing)
    assert any("The rest of the sheet" in page for page in pages)

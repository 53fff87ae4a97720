from sanity_rules.calendar import Unit, spans
from sanity_rules.recovery import Carer
from sanity_rules.sanity import ordinary
from sanity_rules.sanity.archetype import LiveByNature
from sanity_rules.sanity.downtime import Activity, Month, Plan
from sanity_rules.sanity.gain import GainRoll
from sanity_rules.sanity.humanity import ConscienceRoll
from sanity_rules.sanity.roll import SanityRoll
from sanity_rules.scores import extended, together
from sanity_rules.storyteller.actions import OrdinaryRoll
from sanity_rules.storyteller.called_roll import CalledRoll
from sanity_rules.storyteller.derangements import BaseDerangement
from sanity_rules.storyteller.health import Wounds
from sanity_rules.storyteller.therapy import treat
from sanity_rules.virtue.calm import Meditate
from sanity_rules.virtue.check import Drain
from tests.sanity_rules.examples.reading import example
from tests.sanity_rules.sanity.minds import TODAY, horror, sheet
from tests.sanity_rules.storyteller.test_therapy import YEAR, patient
from tests.sanity_rules.virtue import cast as virtue


def nora(play, **person):
    """The same mortal, with either system's mind."""
    mortal = sheet(person=person)
    return mortal if play.system.key == "sanity" else virtue.sheet(5).with_person(mortal.person)


@example("an ordinary roll", "sanity", "virtue")
def an_ordinary_roll(play):
    roll = ordinary.OrdinaryRoll if play.system.key == "sanity" else OrdinaryRoll
    play(roll("Wits", "Alertness"), nora(play, abilities={"Alertness": 3}, wounds=Wounds(2)))
    return [f"{play.fact('storyteller.attempted').successes} success"]


@example("a Sanity Roll", "sanity")
def a_sanity_roll(play):
    after = play(SanityRoll(horror("1/6")), sheet(4, 5, willpower=6))
    faced, (derangement,) = play.fact("sanity.faced"), after.mind.derangements.values()
    return [
        "passes" if faced.passed else "fails",
        f"{faced.dots} dots",
        f"Sanity {after.mind.current}",
        faced.state.title(),
        f"{derangement.episode.months} months",
        f"{faced.penalty} dice",
    ]


@example("a Gain Roll", "sanity")
def a_gain_roll(play):
    return [f"Sanity {play(GainRoll(3), sheet(4, 3, willpower=6)).mind.current}"]


@example("an archetype roll", "sanity")
def an_archetype_roll(play):
    play.set_options(archetype_roll=True)
    before = sheet(4, 3, willpower=6, person={"willpower_spent": 3})
    return [f"Sanity {play(LiveByNature(archetype=True), before).mind.current}"]


@example("a month of Psychoanalysis", "sanity")
def therapy(play):
    (span,) = spans(TODAY, 1, Unit.MONTHS)
    after = play(Month(span, Plan(Activity.THERAPY), Carer(5)), sheet(4, 2, willpower=6))
    return [
        f"{play.fact('sanity.analysed').dice} Gain dice",
        f"Sanity {play.fact('sanity.gained').current}",
        f"Sanity {after.mind.current}",
    ]


@example("working off a Derangement", "sanity", "virtue")
def working_off(play):
    before, plan = patient(play.system, progress=8)
    play(play.system.recovery(YEAR[0], plan, Carer(5)), before)
    treated = play.fact("storyteller.treated")
    return [f"{treated.successes} successes", f"{treated.progress} of {treated.target}"]


@example("a Conscience roll", "sanity")
def a_conscience_roll(play):
    virtues = {"Conscience": 3, "Self-Control": 3, "Courage": 3}
    after = play(ConscienceRoll(), sheet(4, person={"virtues": virtues}))
    return [
        f"Humanity {after.person.humanity}",
        f"difficulty {play.last.throws[-1].roll.target}",
        f"Sanity {after.mind.current}",
    ]


@example("a Sanity check", "virtue")
def a_sanity_check(play):
    after = play(virtue.check(6, 3), virtue.sheet(5, 4))
    return [f"{play.fact('virtue.checked').points} points", f"{after.mind.temporary} Temporary"]


@example("a collapse", "virtue")
def a_collapse(play):
    mind = play(Drain(3), virtue.sheet(5, 1, willpower=7)).mind
    return [
        f"difficulty {play.last.throws[0].roll.target}",
        f"{mind.permanent} Permanent",
        f"{len(mind.derangements)} Derangement",
    ]


@example("meditation", "virtue")
def meditation(play):
    return [f"{play(Meditate(), virtue.sheet(5, 1, enigmas=1)).mind.temporary} Temporary"]


def called(play, **terms):
    """Nora's part in a called roll of five dice."""
    play(CalledRoll(("Wits", "Stealth"), **terms), nora(play, abilities={"Stealth": 3}))
    return play.fact("play.scored")


@example("a resisted roll", "sanity", "virtue")
def a_resisted_roll(play):
    against = called(play, against_dice=4).against
    return [f"{against} successes", f"wins by {play.fact('play.resisted').lead}"]


@example("teamwork, extended", "sanity", "virtue")
def teamwork_extended(play):
    totals = [0]
    for _hour in range(2):
        team = together([called(play, teamwork=True).score for _digger in range(2)])
        totals.append(extended(totals[-1], team, 8))
    return totals[1:]


@example("working one off", "sanity", "virtue")
def working_one_off(play):
    play.run(treat(BaseDerangement(TODAY, "Fugue", progress=6), 5, play.table.options, TODAY))
    treated = play.fact("storyteller.treated")
    return [f"{treated.successes} successes", f"{treated.progress} of {treated.target}"]

from itertools import product

import pytest

from sanity_rules import refusals
from sanity_rules.dice import Step, merged
from sanity_rules.storyteller.pool import Attempt, Edition, Passes, PoolWorking, Successes
from tests.sanity_rules.refusing import refused

STEP = Step("test.roll", PoolWorking)
V20, REVISED, SECOND = Edition


@pytest.mark.parametrize(
    ("faces", "details", "outcome"),
    [
        ((6, 7, 1), {}, (1, False)),
        ((5, 2, 1), {}, (0, True)),
        ((6, 1, 1), {}, (0, False)),
        ((6, 1, 1), {"edition": REVISED}, (0, False)),
        ((6, 1, 1), {"edition": SECOND}, (0, True)),
        ((1, 1, 1), {"willpower": True}, (1, False)),
        ((10, 10, 2), {"specialty": True}, (4, False)),
        ((10, 10, 2, 10, 1, 7), {"specialty": True, "edition": REVISED}, (4, False)),
    ],
)
def test_reading_an_attempt(faces, details, outcome):
    roll = Attempt(STEP, 3, 6, **details)
    assert roll.read(roll.check(faces)) == outcome


def test_an_empty_pool_fails_and_cannot_botch():
    assert Attempt(STEP, 0, 6).readings() == {(0, False): 1}


def test_difficulty_is_held_between_two_and_ten():
    assert Successes(STEP, 3, 0).read((1, 2, 2)) == 1
    assert Successes(STEP, 2, 12).read((10, 9)) == 1


@pytest.mark.parametrize("difficulty", [1, 2, 6, 10])
@pytest.mark.parametrize(
    "make",
    [
        Successes,
        Passes,
        Attempt,
        lambda *pool: Attempt(*pool, SECOND),
        lambda *pool: Attempt(*pool, V20, True, True),
    ],
)
def test_readings_agree_with_reading_every_set_of_faces(make, difficulty):
    roll = make(STEP, 3, difficulty)
    counted = merged((roll.read(faces), 0.001) for faces in product(range(1, 11), repeat=3))
    assert roll.readings() == pytest.approx(counted)


def test_rerolled_tens_have_the_right_odds():
    readings = Attempt(STEP, 1, 6, REVISED, specialty=True).readings()
    assert sum(readings.values()) == pytest.approx(1, abs=1e-15)
    assert readings[2, False] == pytest.approx(0.1 * 0.4 + 0.01 * 0.5)


def test_each_one_cancels_a_success_in_the_marks():
    assert Successes(STEP, 4, 6).marks((9, 1, 6, 3)) == ("hit", "one", "cancelled", "miss")


@pytest.mark.parametrize("text", ["8 5 10", "8,5,0", " 8, 5,  10 ", "8.5.0", "850", "8;5;10;"])
def test_faces_as_people_type_them(text):
    assert Passes(STEP, 3, 6).parse_faces(text) == (8, 5, 10)


@pytest.mark.parametrize("word", ["and", "AND", "&", "y", "e", "et", "und"])
def test_faces_may_be_listed_with_an_and(word):
    assert Passes(STEP, 3, 6).parse_faces(f"8, 5 {word} 10") == (8, 5, 10)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8 5", refusals.WrongDiceCount(3, 2, with_rerolls=False)),
        ("8 5 11", refusals.NoSuchFace(10, 11)),
        ("8 5 x", refusals.NotAFace("x")),
        ("810", refusals.AmbiguousTen("810", 3)),
        ("8 " * 600, refusals.FacesTooLong(1000)),
    ],
)
def test_faces_that_do_not_fit(text, cause):
    with refused(cause):
        Passes(STEP, 3, 6).parse_faces(text)

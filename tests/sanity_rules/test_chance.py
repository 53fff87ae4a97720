import pytest
from hypothesis import given
from hypothesis import strategies as st

from sanity_rules.chance import chance_that, percent
from sanity_rules.odds.distribution import any_of


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        *((0, "0%"), (5e-324, "<0.1%"), (0.00099, "<0.1%"), (0.001, "0.1%"), (0.016, "1.6%")),
        *((0.02, "2%"), (0.0999, "10%"), (0.224, "22%"), (0.99, "99%"), (0.995, "99.5%")),
        *((0.999, "99.9%"), (0.9996, ">99.9%"), (1, "100%")),
    ],
)
def test_percent(chance, text):
    assert percent(chance) == text


@given(st.floats(0, 1, exclude_min=True, exclude_max=True))
def test_a_chance_in_doubt_never_prints_as_certain(chance):
    assert percent(chance) not in ("0%", "100%")


def test_a_certainty_survives_rounding():
    assert chance_that(bool, {1: 0.3, 2: 0.6999999999999998}) == 1
    assert chance_that(bool, {0: 1.0}) == 0


def test_a_doubt_survives_rounding():
    assert percent(chance_that(bool, {0: 1e-30, 1: 1.0})) == ">99.9%"
    assert percent(chance_that(bool, {0: 1.0, 1: 0.0})) == "<0.1%"  # possible, but underflowed


def test_any_of_keeps_doubt_and_certainty_apart():
    assert any_of([0.5, 0.5]) == 0.75
    assert any_of([1e-30, 1e-30]) == 2e-30
    assert any_of([1 - 1e-9] * 6) < 1
    assert any_of([0.3, 1.0]) == 1
    assert any_of([0.0, 0.0]) == any_of([]) == 0

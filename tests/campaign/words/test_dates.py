from contextlib import suppress
from datetime import date

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from campaign.words.date_parsing import parse_date
from campaign.words.dates import format_day, format_span
from campaign.words.refusals import Refusal, explain


@pytest.mark.parametrize(
    "text",
    [
        *("17 March 1926", "1926-03-17", "March 17, 1926", "17th of march, 1926", "17 MAR. 1926"),
        *("Wednesday 17 March 1926", "17/3/1926", "3/17/1926", "17.03.1926", "1926/3/17"),
        *("17-Mar-1926", " 1926 March 17 ", "17March1926"),
    ],
)
def test_one_day_spelled_in_many_ways(text):
    assert parse_date(text) == date(1926, 3, 17)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("1 May 793", (793, 5, 1)),
        ("24 August AD 79", (79, 8, 24)),
        ("0001-01-01", (1, 1, 1)),
        ("3/3/1926", (1926, 3, 3)),
        ("29 Feb 1924", (1924, 2, 29)),
    ],
)
def test_early_years_and_edges(text, day):
    assert parse_date(text) == date(*day)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03/04/1926", "3 April 1926 or 4 March 1926"),
        ("17 March 26", "Which year"),
        ("March 1926", "a day, a month and a year"),
        ("29 February 1926", "Check the day and the month"),
        ("1 May 10000", "has no"),
        ("15 March 44 BC", "not a date"),
        ("", "not a date"),
    ],
)
def test_what_is_unclear_is_asked_about(text, cause):
    with pytest.raises(Refusal) as refused:
        parse_date(text)
    assert cause in explain(refused.value)


@given(st.dates(), st.sampled_from(["en", "es", "pt-br", "fr", "de", "ru"]))
def test_every_date_reads_back(day, language):
    with translation.override(language):
        assert parse_date(format_day(day)) == parse_date(day.isoformat()) == day


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "3 March 1926"), ("es", "3 de marzo de 1926"), ("de", "3. März 1926")],
)
def test_a_date_follows_the_readers_language_and_english_is_always_read(language, text):
    with translation.override(language):
        assert format_day(date(1926, 3, 3)) == text
        assert parse_date(text) == parse_date("3 March 1926") == date(1926, 3, 3)


@pytest.mark.parametrize(
    ("language", "shown", "typed"),
    [
        (
            "de",
            "1. März 1926",
            ["1 marz 1926", "Mo., den 1. Maerz 1926", "1.3.1926", "1. Mär 1926"],
        ),
        ("es", "1 de marzo de 1926", ["el 1.º de marzo del 1.926", "1 mar 1926", "01/03/1926"]),
        ("fr", "1er mars 1926", ["le 1 mars 1926", "lundi 1ᵉʳ mars 1926", "1/3/1926"]),
        ("pt-br", "1º de março de 1926", ["1° de marco de 1926", "segunda-feira, 1o mar. 1926"]),
    ],
)
def test_the_first_of_march_as_each_language_shows_and_types_it(language, shown, typed):
    with translation.override(language):
        assert format_day(date(1926, 3, 1)) == shown
        assert {parse_date(text) for text in (shown, *typed)} == {date(1926, 3, 1)}


@pytest.mark.parametrize(
    ("language", "text", "day"),
    [
        ("es", "mar, 2 mar 1926", (1926, 3, 2)),
        ("es", "mar 6 abr 1926", (1926, 4, 6)),
        ("es", "mar 6/4/1926", (1926, 4, 6)),
        ("es", "mar 6, 1926", (1926, 3, 6)),
        ("es", "miercoles 24 de agosto del 79 dC", (79, 8, 24)),
        ("fr", "mar. 2 fevrier 1926", (1926, 2, 2)),
        ("fr", "15 aout 1926", (1926, 8, 15)),
        ("de", "3/17/1926", (1926, 3, 17)),
    ],
)
def test_what_could_be_misread_in_another_language(language, text, day):
    with translation.override(language):
        assert parse_date(text) == date(*day)


@pytest.mark.parametrize(
    ("language", "text"),
    [("es", "15 de marzo del 44 a. C."), ("de", "15. März 44 v. Chr."), ("fr", "3 jui 1926")],
)
def test_what_is_unclear_in_another_language_is_refused(language, text):
    with translation.override(language), pytest.raises(Refusal):
        parse_date(text)


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (date(1926, 3, 17), "17 March to 17 June 1926"),
        (date(1925, 3, 17), "17 March 1925 to 17 June 1926"),
    ],
)
def test_a_span_says_a_shared_year_once(start, words):
    assert format_span(start, date(1926, 6, 17)) == words


@given(st.text() | st.text("0123456789 /-.marchAD²٣", max_size=25))
def test_any_text_is_a_date_or_a_refusal(text):
    with suppress(Refusal):
        assert isinstance(parse_date(text), date)

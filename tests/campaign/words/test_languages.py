"""Brink in each of its languages, and one table that mixes them."""

import re

import pytest
from django.conf import settings

from campaign.bestiary.models import KINDS, NEUTRAL_ALIAS
from campaign.exchange.spreadsheets import reading, writing
from campaign.exchange.spreadsheets.keys import origin_of
from campaign.play.trait_search import find_dice, find_traits
from campaign.play.written_rolls import find_rolls
from campaign.presenters.registry import PRESENTERS
from campaign.presenters.storyteller.derangement_cards import CARDS, title_of
from campaign.presenters.storyteller.labels import TRAITS
from campaign.words.accents import fold
from campaign.words.gentle import soften
from campaign.words.numbers import grouped, percent, signed_hundredths, tenths
from campaign.words.translation import gettext, in_language, ngettext, wording
from sanity_rules import registry
from tests.campaign.play.test_roll_search import seat_in
from tests.campaign.search.test_search import found
from tests.campaign.words.test_catalogues import each_language, forms, translated
from tests.game import Game
from tests.sanity_rules.warhawks.squad import soldier

DEEP_WATER = "Dread of deep water"
# The manual's table of what to type.
TYPED = re.findall(
    r"^\| (?:German|Spanish|French|Portuguese) \|.*\| `(.*)` \|$",
    (settings.ASSETS_DIR / "docs" / "languages.md").read_text("utf-8"),
    re.MULTILINE,
)


def speaks(visitor, language):
    visitor.client.post("/language/", {"language": language})


def said(language, text):
    with in_language(language):
        return str(text)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "20,000 2.5 0.5%"),
        ("de", "20.000 2,5 0,5\xa0%"),
        ("fr", "20\u202f000 2,5 0,5\xa0%"),
        ("pt-br", "20.000 2,5 0,5%"),
    ],
)
def test_numbers(language, words):
    with in_language(language):
        assert f"{grouped(20000)} {tenths(2.5)} {percent(0.005)}" == words


def test_an_expected_change_has_the_readers_decimal_mark():
    with in_language("de"):
        assert signed_hundredths(-0.97) == "\N{MINUS SIGN}0,97"


def test_looking_up_another_language_leaves_a_pages_own_alone():
    with in_language("de"), wording(gentle=True):
        german = gettext("Willpower")
        assert said("en", title_of("Hysteria")) == "Hysteria"
        assert gettext("Willpower") == german != "Willpower"


@pytest.mark.parametrize(
    ("language", "text"), list(zip(["de", "es", "fr", "pt-br"], TYPED, strict=True))
)
def test_a_roll_is_found_in_the_readers_language_and_in_english(language, text):
    seat, query = seat_in("sanity"), "traits=Perception&traits=Alertness&difficulty=7"
    with in_language(language):
        for written in (text, fold(text), "Perception + Alertness, difficulty 7"):
            prose = f"Æ… {written}."
            [roll] = find_rolls(seat, prose)
            assert (prose[roll.start : roll.end], roll.address) == (written, f"{seat.home}?{query}")
            assert find_traits(seat, written, [])[0].query == query
        assert find_traits(seat, "percep aler 7", [])[0].query == query
        assert find_dice(f"5d10,{text.partition(',')[2]}").difficulty == 7


@each_language
@pytest.mark.parametrize("system", ["sanity", "stress", "warhawks"])
def test_the_search_boxs_example_finds_a_roll(language, system):
    seat = seat_in(system)
    with in_language(language):
        assert find_traits(seat, str(seat.presenter.rolls.example), [])[0].is_known


@each_language
@pytest.mark.parametrize("gentle", [False, True])
def test_labels_in_one_list_stay_distinct(language, gentle):
    lists = [TRAITS.values(), KINDS.values(), [card.title for card in CARDS]]
    with in_language(language), wording(gentle=gentle):
        lists.append(PRESENTERS["stress"].rolls.traits(None, ()).values())
        for labels in lists:
            words = [fold(str(label)) for label in labels]
            assert sorted(words) == sorted(set(words))


@each_language
def test_gentler_words_reach_every_message_that_they_do_in_english(language):
    messages = [each for each in translated(language) if "term" not in (each.context or "")]
    with in_language("en"):
        harsh = [each for each in messages if soften(forms(each.id)[0]) != forms(each.id)[0]]
    assert len(harsh) > 50
    with in_language(language):
        missed = [form for each in harsh for form in forms(each.string) if soften(form) == form]
    assert missed == []


def test_one_log_reads_differently_for_each(game, ada):
    speaks(game.storyteller, "de")
    speaks(game.player, "es")
    game.storyteller.act(ada, "sanity.derange", name=DEEP_WATER)
    for visitor, language, date in (
        (game.storyteller, "de", "3. März 1926"),
        (game.player, "es", "3 de marzo de 1926"),
    ):
        log, title = visitor.reads("characters:log"), said(language, title_of(DEEP_WATER))
        assert date in log
        assert title in log
        assert DEEP_WATER not in log
        assert "Ada" in found(visitor, title)


def test_a_derangement_named_in_another_language_finds_its_card(game, ada):
    card = next(card for card in CARDS if card.key == DEEP_WATER)
    game.storyteller.act(ada, "sanity.derange", name=said("fr", card.title).lower())
    assert str(card.summary) in game.player.reads("characters:sheet", ada)


def test_a_psychosis_that_brink_ships_is_translated(db, monkeypatch):
    game = Game(monkeypatch, "warhawks")
    ada = game.character("Ada", soldier(), game.player)
    game.storyteller.edit(ada, "psychosis", "Cowardly")
    speaks(game.player, "de")
    assert "Cowardly" not in game.player.reads("characters:sheet", ada)


def test_a_foe_with_no_alias_is_named_in_each_readers_language(game):
    speaks(game.storyteller, "de")
    speaks(game.player, "fr")
    game.storyteller.post("fights:place", entity=game.horror(factor="1/4").pk)
    table = game.player.reads("play:table").lower()
    assert said("fr", NEUTRAL_ALIAS).lower() in table
    assert said("de", NEUTRAL_ALIAS).lower() not in table


@pytest.mark.parametrize("export", [writing.as_csv, writing.as_xlsx])
def test_a_spreadsheet_is_the_same_whoever_exports_or_imports_it(game, export):
    horrors, system = (
        [game.horror(factor="1/6", mythos=True, stats="health: 9")],
        game.campaign.system,
    )
    readings = []
    for writer, reader in (("en", "en"), ("de", "fr"), ("es", "en"), ("en", "pt-br")):
        with in_language(writer):
            data = export(horrors, system, origin_of(game.campaign))
        with in_language(reader):
            [record] = reading.read(data, system).records
        readings.append((record.values, record.stats, record.faults))
    assert (readings[0][0]["factor"], readings[0][2]) == ("1/6", {})
    assert readings == readings[:1] * 4


@pytest.mark.parametrize(
    ("language", "yes"), [("de", "Ja"), ("es", "Sí"), ("fr", "oui"), ("pt-br", "SIM")]
)
def test_a_hand_made_spreadsheet_can_be_in_any_language(language, yes):
    with in_language(language):
        headings = [gettext(each) for each in ("name", "Sanity Factor", "revealed")]
        text = f"{';'.join(headings)};Kind\nGhoul;1/4;{yes};{KINDS['tome']}"
    [record] = reading.read(text.encode(), registry.system("sanity")).records
    assert record.values == {"name": "Ghoul", "factor": "1/4", "revealed": True, "kind": "tome"}


def test_zero_is_plural_in_portuguese_as_brazilians_say_it():
    with in_language("pt-br"):
        assert ngettext("%(num)s success", "%(num)s successes", 0) == "%(num)s sucessos"

"""Cards on a sheet, the suggestions for a Storyteller, and cards of their own."""

import re
from datetime import date, timedelta

import pytest

from campaign.campaigns.creation import create_campaign
from campaign.campaigns.models import Campaign
from campaign.guidance.deck import Deck
from campaign.presenters.registry import PRESENTERS
from campaign.presenters.storyteller.derangement_cards import CARDS
from sanity_rules import registry
from tests.campaign.play.test_called_rolls import WITS
from tests.campaign.stateful.forms import Page
from tests.campaign.test_query_counts import queries_of
from tests.factories import UserFactory
from tests.game import Game
from tests.sanity_rules.stress.cast import hero
from tests.sanity_rules.virtue import cast as virtue
from tests.sanity_rules.warhawks.squad import soldier
from tests.sanity_rules.warp import cast as warp

THEMES = [
    "blood",
    "death",
    "flesh",
    "hunger",
    "beast",
    "swarm",
    "water",
    "fire",
    "darkness",
    "cold",
    "depths",
    "stars",
    "dreams",
    "time",
    "mirrors",
    "voices",
    "control",
    "deceit",
    "guilt",
    "loss",
    "violence",
    "confinement",
    "disease",
    "knowledge",
    "faith",
    "machines",
    "pursuit",
]
NAME = "sanity.name_derangement"
OWN = {
    "summary": "It tolls.",
    "trigger": "Noon.",
    "ways": "Count.\r\n\r\n <Wince> ",
    "rolls": "Listening.",
}


def suggested(visitor, *page):
    buttons = Page(visitor.get(*page).content.decode()).buttons
    return [name for each in buttons for field, name in each.own if field == "name" and name]


@pytest.fixture
def broken(game, ada):
    """Ada, Insane from a veiled horror, with a Derangement that has no name."""
    horror = game.horror("The Drowner", factor="1/6", tags="depths, old, water")
    game.dice.load([2] * 7, [9, 9, 9, 2, 2, 2], [8, 8])
    game.call(horror, ada, now="true")
    return ada


@pytest.mark.parametrize("key", registry.KEYS)
def test_every_name_on_offer_has_a_whole_card_in_gentle_words(key):
    guidance = PRESENTERS[key].guidance
    assert set(guidance.listed(registry.system(key).options())) == {c.key for c in guidance.named}
    for card in filter(None, (*guidance.named, *guidance.states, guidance.general)):
        texts = [
            str(t) for t in (card.summary, card.trigger, *card.ways, card.rolls, card.way_back)
        ]
        assert len(set(filter(None, texts))) == 7, card.key
        assert len(texts[0]) <= 200  # or its form could not be saved as it stands
        assert not re.search(r"\b(mad\b|madness|insan|craz|lunat|disorder)", " ".join(texts), re.I)


def test_every_theme_has_cards_to_choose_between():
    assert len(CARDS) >= 30
    assert {theme for card in CARDS for theme in card.themes} == set(THEMES)
    assert [theme for theme in THEMES if sum(theme in card.themes for card in CARDS) < 3] == []


def test_the_storyteller_alone_is_offered_those_that_fit(game, broken):
    st, player = game.storyteller, game.player
    offered = suggested(st, "play:table")
    assert (offered[0], len(offered)) == ("Dread of deep water", 3)
    page = st.reads("guidance:cards", character=broken.pk, derangement="1")
    assert "These fit the horror Dread of deep water" in page
    assert "Give it to Ada" in page
    for page in (
        ("play:table",),
        ("characters:sheet", broken),
        ("exchange:export_character", broken),
    ):
        body = player.get(*page).getvalue().decode()
        assert "deep water" not in body
        assert game.sheet(broken).mind.derangements["1"].horror not in body
    assert "A Derangement, not yet named The mind has built" in player.reads(
        "characters:sheet", broken
    )

    st.act(broken, NAME, derangement="1", name=offered[0])
    sheet = player.reads("characters:sheet", broken)
    assert "Ada's Derangement is Dread of deep water." in sheet
    assert "The surface is only a lid." in sheet
    assert "twelve miles round" in player.reads("exchange:print_sheet", broken, cards="")
    assert "has a name by now" in st.refusal("play:act", broken, action=NAME, derangement="1")
    assert "Ada has the card" in st.reads("guidance:cards", character=broken.pk, derangement="1")


def test_rolling_for_one_leaves_out_those_carried(game, broken):
    game.set_options(derangements=("Prey", "Smoke", "Silence"))
    game.storyteller.act(broken, "sanity.derange", name="prey")
    assert game.player.refusal("play:act", broken, action=NAME, derangement="1")
    game.dice.load([2])
    game.storyteller.act(broken, NAME, derangement="1", name="")
    assert game.sheet(broken).mind.derangements["1"].name == "Silence"
    game.storyteller.post("characters:undo", game.last_entry(broken))
    game.set_options(derangements=("Prey",))
    assert "Type a name" in game.storyteller.refusal(
        "play:act", broken, action=NAME, derangement="1"
    )


def test_a_botch_in_sanity_virtue_brings_suggestions_too(db, monkeypatch):
    game = Game(monkeypatch, "virtue")
    ada = game.character("Ada", virtue.sheet(5), game.player)
    game.dice.load([1, 2, 2, 2, 2, 2])
    game.call(game.horror("Engine", difficulty=6, loss=1, tags="machines"), ada, now="true")
    assert suggested(game.storyteller, "play:table")[0] == "The wires"
    game.storyteller.act(ada, "virtue.name_derangement", derangement="1", name="The wires")
    assert "Anything that hums" in game.player.reads("characters:sheet", ada)


def test_the_penalty_is_offered_outside_the_fold(game, broken):
    game.storyteller.act(broken, NAME, derangement="1", name="Prey")
    page = game.player.get("characters:sheet", broken).content.decode()
    in_sight = re.search(r'<form id="roller".*?<details', page, re.DOTALL)[0]
    assert 'name="touching.1"' in in_sight
    assert "Animal Ken, Intimidation" in in_sight

    game.dice.is_free = True
    game.player.act(broken, "sanity.ordinary_roll", attribute="Wits")
    page = game.player.get("characters:sheet", broken).content.decode()
    one_tap = re.search(r'<form class="quick-rolls".*?</form>', page, re.DOTALL)[0]
    assert ('name="touching.1"' in one_tap, "<details" in one_tap) == (True, False)


def test_gentler_words_rename_the_cards_that_are_diagnoses(game, broken):
    game.storyteller.post("campaigns:set_option", field="gentle_words", value="true")
    game.storyteller.act(broken, NAME, derangement="1", name="Hysteria")
    for page in (
        ("characters:sheet", broken),
        ("downtime:board",),
        ("exchange:print_sheet", broken),
    ):
        words = game.player.reads(*page)
        assert "Overflow" in words
        assert not re.search("Hysteria|Derangement|Insane", words)


@pytest.mark.parametrize(
    ("key", "sheet", "edit", "line"),
    [
        ("warhawks", soldier(), ("psychosis", "cowardly"), "somebody else should go"),
        ("warhawks", soldier(), ("psychosis", "Pious"), "Pious Under enough weight"),
        ("warp", warp.sheet(cracks=(1, 0)), None, "that is where it got in"),
        ("stress", hero(), ("mind.points", 0), "the fight is a noise upstairs"),
        ("virtue", virtue.sheet(5), ("mind.temporary", 0), "nothing left between you"),
    ],
)
def test_each_system_deals_its_cards(db, monkeypatch, key, sheet, edit, line):
    game = Game(monkeypatch, key)
    ada = game.character("Ada", sheet, game.player)
    if edit:
        game.storyteller.edit(ada, *edit)
    assert line in game.player.reads("characters:sheet", ada)


def test_shaken_and_permanently_insane_have_cards(game, ada):
    assert "Ways to play it" not in game.player.reads("characters:sheet", ada)
    game.storyteller.act(ada, "sanity.set_shaken", penalty=1)
    assert "room for nothing else" in game.player.reads("characters:sheet", ada)
    game.storyteller.edit(ada, "mind.current", 0)
    game.storyteller.rule_on(ada, "confirm")
    assert "The struggle is over" in game.player.reads("characters:sheet", ada)


def test_a_renamed_breakdown_keeps_its_card(db, monkeypatch):
    game = Game(monkeypatch, "stress")
    game.storyteller.post("play:put_on_list", "breakdowns", replacing="Routed", name="Bolted")
    assert "Bolted Your legs have taken command" in game.storyteller.reads("guidance:cards")
    ada = game.character("Ada", hero(), game.player)
    game.storyteller.edit(ada, "mind.points", 0)
    game.dice.load([2])
    game.storyteller.edit(ada, "mind.failures", 3)
    game.storyteller.rule_on(ada, "confirm")
    assert "Bolted Your legs have taken command" in game.player.reads("characters:sheet", ada)


def test_a_card_of_ones_own_is_suggested_and_dealt(game, broken):
    st = game.storyteller
    st.post("guidance:save", name=" The  bell ", themes="Water, old,depths", **OWN)
    assert "The bell" not in game.player.reads("campaigns:house_rules")
    assert suggested(st, "play:table")[0] == "The bell"
    st.act(broken, NAME, derangement="1", name="The bell")
    st.post("guidance:set_listed", card="The bell", listed="false")
    assert "Off the list" in st.reads("guidance:cards")
    sheet = game.player.reads("characters:sheet", broken)
    assert "It tolls. What sets it off Noon. Ways to play it Count. <Wince> Rolls" in sheet
    assert "depths" not in sheet
    for taken in ("the BELL", "prey", "state:shaken"):
        assert "already a card" in st.refusal("guidance:save", name=taken, **OWN)
    assert "What sets it off" in st.refusal("guidance:save", name="Long", trigger="x" * 2001)


def test_a_reworded_card_reaches_the_sheet_and_can_be_put_back(game, ada):
    st, sheet = game.storyteller, ("characters:sheet", ada)
    st.act(ada, "sanity.derange", name="Prey")
    idle = queries_of(lambda: game.player.get(*sheet))
    st.post("guidance:save", card="Prey", **OWN)
    assert "It tolls." in game.player.reads(*sheet)
    assert "It tolls." in st.get("guidance:edit", card="Prey").text
    assert queries_of(lambda: game.player.get(*sheet)) == idle + 1
    game.campaign.refresh_from_db()
    assert "It tolls" not in str(game.campaign.stored_options)
    st.post("guidance:erase", card="prey")
    assert "looked at as food" in game.player.reads(*sheet)
    assert queries_of(lambda: game.player.get(*sheet)) == idle


def test_a_called_roll_asks_too_and_takes_no_other_field(game, broken):
    game.storyteller.post("play:call_roll", **WITS | {"extra": 3})
    assert "Touches the Derangement (\N{MINUS SIGN}3)" in game.player.reads("play:table")
    game.dice.load([8, 8])
    game.player.answer(broken, extra=9, **{"touching.1": ["false", "true"]})
    assert "Ada 2 successes" in game.player.reads("play:table")


def test_a_card_is_open_on_its_first_day_only(game, broken):
    def is_open():
        page = game.player.get("characters:sheet", broken).text
        return re.search(r'<details class="card mind-card[^>]*>', page)[0].endswith(" open>")

    assert is_open()
    game.storyteller.post("play:set_date", date=str(game.campaign.today + timedelta(1)))
    assert not is_open()


def test_an_attack_asks_too(game, broken, ben):
    page = game.player.get("characters:sheet", broken, open="attack").text
    assert 'name="touching.1"' in re.search(r'id="attack-form.*?<details', page, re.DOTALL)[0]


def test_every_starter_horror_has_cards_that_fit(db):
    campaign = create_campaign(
        Campaign(name="New", system_key="sanity", today=date(1926, 3, 3)), UserFactory()
    )
    deck = Deck(campaign)
    fitting = {
        str(each): deck.fitting(deck.listed, each.tags.split(", "), "")
        for each in campaign.entities.all()
    }
    assert [name for name, cards in fitting.items() if len(cards) < 3] == []
    assert len({name for cards in fitting.values() for name in cards[:3]}) >= 30

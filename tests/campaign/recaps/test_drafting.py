"""The recap that is drafted as a game session closes."""

from dataclasses import replace

import pytest

from campaign.campaigns.access import whole_table
from campaign.casebook import saving, showing
from campaign.casebook.content import Content
from campaign.casebook.models import Readers
from campaign.casebook.rendering import PageText
from campaign.characters.game_sessions import session_spans
from campaign.demo.install import add_example
from campaign.recaps.telling import tell
from sanity_rules import registry
from tests import pages
from tests.factories import UserFactory

OPENING = "*3 March 1926.*"
SHAKEN = ([2, 2, 1], [8, 5, 1], [7, 3])


def edit(game, page, text):
    with game.locked() as seat:
        saving.save_page(seat, page, replace(Content.of(page), text=text))


def face(game, horror, character, *throws, **data):
    game.dice.load(*throws)
    game.call(horror, character, now="true", **data)


def test_a_game_session_has_a_secret_page_from_its_beginning(game, evening):
    evening.undo(evening.begin())
    evening.begin()
    page = game.campaign.pages.get()
    assert (page.title, page.kind, page.readers) == ("Game session 1", "session", "storytellers")


def test_it_reads_as_a_storys_notes(game, evening, ada, ben):
    corpse = game.horror("A corpse", factor="0/3", revealed=True)
    cyril = game.character("Cyril")
    evening.begin(ada, ben)
    for title, kind in (("The mill", "place"), ("A key", "clue"), ("A glove", "clue")):
        pages.show(game.storyteller, pages.write(game.storyteller, title, "Seen.", kind=kind))
    face(game, corpse, ada, [9] * 7, audience="table")
    game.storyteller.post("play:next_turn")
    face(game, corpse, ben, *SHAKEN, audience="table")
    evening.end_scene()
    evening.note("The mill burned down.")
    game.player.post("characters:note", text="Not our fault.", reader="table")
    game.storyteller.post("play:set_date", date="5 March 1926")
    face(game, corpse, cyril, [9], audience="storyteller")
    game.storyteller.post("play:end_story", story=1)
    evening.close()
    assert evening.page.text.split("\n\n") == [
        f"{OPENING} Ada and Ben were there. Cyril was away.",
        "They came to [[The mill]]. They found clues: [[A key]] and [[A glove]]. "
        "Ada and Ben faced **A corpse**. Ben was badly shaken.",
        "The mill burned down.",
        f"> Not our fault.\n> — {game.player.user}",
        "*5 March 1926.* That was the end of the story.",
    ]


def test_those_whom_it_wore_down_share_a_sentence(game, evening, ada, ben):
    tome = game.horror("A book", kind="tome", factor="", flat_loss=1, revealed=True)
    evening.begin()
    game.call(tome, ada, ben, now="true", audience="table")
    evening.close()
    assert evening.page.text.endswith("faced **A book**. It took its toll on Ada and Ben.")


def test_a_scene_that_is_never_ended_is_broken_up(game, evening):
    evening.begin()
    for kind, letter in (("place", "a"), ("person", "b"), ("place", "c")):
        page = pages.write(game.storyteller, letter * 100, "Seen.", kind=kind)
        pages.show(game.storyteller, page)
    evening.close()
    assert [each.count("[[") for each in evening.page.text.split("\n\n")] == [0, 2, 1]


def test_it_holds_only_what_the_whole_table_may_know(game, evening, ada, ben):
    veiled = game.horror("SECRET name", factor="0/3", alias="a shape")
    evening.begin()
    evening.note("SECRET own", reader="storyteller")
    evening.note("SECRET private", reader=ada.pk)
    evening.undo(evening.note("SECRET withdrawn"))
    pages.show(game.storyteller, pages.write(game.storyteller, "SECRET held", "Text"), ada)
    taken = pages.show(game.storyteller, pages.write(game.storyteller, "SECRET taken", "Text"))
    with game.locked() as seat:
        showing.take_back(seat, taken)
    face(game, veiled, ada, [9] * 7, audience="table", reason="SECRET reason")
    face(game, veiled, ben, *SHAKEN)
    face(game, game.horror("SECRET other", factor="0/3"), ada, [9] * 7, audience="player")
    evening.close()
    away = f"{OPENING} Ada and Ben were away.\n\n"
    assert evening.page.text == f"{away}Ada faced **a shape**."

    game.storyteller.post("recaps:draft", 1, with_sheets="true")
    assert evening.page.text == f"{away}Ada and Ben faced **a shape**. Ben was badly shaken."


def test_it_tells_of_a_fight_without_its_hidden_foes(game, evening, ada):
    evening.begin()
    game.storyteller.post("fights:place", entity=game.horror("SECRET", alias="a shape").pk)
    lurker = game.horror("SECRET too", revealed=True)
    game.storyteller.post("fights:place", entity=lurker.pk, hidden="true")
    game.dice.is_free = True
    game.storyteller.post("fights:begin", characters=ada.pk)
    evening.close()
    assert evening.page.text.split("\n\n")[1:] == ["A shape appeared. There was a fight."]


def test_a_players_words_reach_nothing_through_it(game, evening):
    pages.attach(game.storyteller, "map.png")
    words = "![[map.png]] [[Secret]] [a](map.png) %% *and* <b>\n# more"
    evening.begin()
    game.player.post("characters:note", text=words, reader="table")
    evening.close()
    evening.publish()
    assert not evening.page.links.exists()
    assert words.replace("\n", " ") in PageText(whole_table(game.campaign), evening.page).plain()


def test_a_link_means_the_page_that_was_shown_and_not_its_namesake(game, evening):
    pages.write(game.storyteller, "The will", "Forged.")
    evening.begin()
    shown = pages.show(game.storyteller, pages.write(game.storyteller, "The will", "True."))
    evening.close()
    assert evening.page.links.get().page == shown


def test_an_untouched_draft_follows_a_game_session_that_is_opened_again(game, evening):
    evening.begin()
    mistake = evening.note("A mistake.")
    evening.undo(evening.close())
    evening.undo(mistake)
    evening.note("Later.")
    evening.close()
    assert evening.page.text == f"{OPENING}\n\nLater."


def test_an_edit_outlives_every_undo_and_gains_only_what_is_new(game, evening):
    beginning = evening.begin()
    evening.note("Cut by hand.")
    closing = evening.close()
    edit(game, evening.page, "My own words.")
    evening.undo(evening.undo(beginning))
    assert evening.page.text == "My own words."
    evening.undo(game.campaign.entries.get(pk=closing.pk))
    evening.note("Later.")
    evening.close()
    game.storyteller.post("recaps:draft", 1)
    assert evening.page.text == "My own words.\n\nLater."


def test_notes_taken_on_the_page_during_play_come_first(game, evening):
    evening.begin()
    edit(game, evening.page, "Typed in play.")
    evening.close()
    assert evening.page.text == f"Typed in play.\n\n{OPENING}"


def test_a_published_recap_does_not_change_by_itself(game, evening):
    evening.begin()
    closing = evening.close()
    evening.publish()
    evening.undo(closing)
    evening.note("Later.")
    evening.close()
    assert (evening.page.text, evening.page.readers) == (OPENING, Readers.TABLE)
    assert evening.page.secret_text == "## Not yet in the recap\n\nLater."


def test_publishing_drops_what_was_withdrawn_since_the_draft(game, evening):
    evening.begin()
    mistake = evening.note("A mistake.")
    evening.close()
    evening.undo(mistake)
    assert evening.publish() == evening.publish()
    assert evening.page.text == OPENING


def test_a_game_session_from_before_the_casebook_can_be_drafted(game, evening):
    evening.begin()
    evening.close()
    game.campaign.pages.all().delete()
    assert "Draft a recap" in game.storyteller.reads("recaps:previously")
    game.storyteller.post("recaps:draft", 1)
    assert evening.page.text == OPENING
    assert "has not begun" in game.storyteller.refusal("recaps:draft", 2)


def test_a_full_casebook_does_not_stop_the_game(game, evening, monkeypatch):
    monkeypatch.setattr(saving, "MAX_PAGES", 0)
    evening.begin()
    evening.close()
    assert session_spans(game.campaign)[1].closing


@pytest.mark.parametrize("system", registry.KEYS)
def test_each_example_tells_of_its_horrors(db, system):
    campaign = add_example(system, UserFactory(), UserFactory())
    spans = session_spans(campaign).values()
    told = [each for span in spans for each in tell(campaign, span, with_sheets=True)]
    assert any(" faced **" in paragraph for paragraph in told)


def test_a_recap_keeps_its_language_when_someone_else_adds_to_it_or_publishes_it(game, evening):
    browser = game.storyteller.client.defaults
    browser["HTTP_ACCEPT_LANGUAGE"] = "de"
    evening.begin()
    evening.close()
    browser["HTTP_ACCEPT_LANGUAGE"] = "fr"
    edit(game, evening.page, "Eigene Worte.")
    game.storyteller.post("recaps:draft", 1)
    assert evening.page.text == "Eigene Worte."

    edit(game, evening.page, "")
    game.storyteller.post("recaps:draft", 1)
    browser["HTTP_ACCEPT_LANGUAGE"] = "de"
    evening.publish()
    assert evening.page.text == "*3 mars 1926.*"

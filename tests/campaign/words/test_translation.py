import pytest
from markupsafe import Markup

from campaign.campaigns.access import whole_table
from campaign.characters import reading
from campaign.characters.projection import show_entries
from campaign.words.translation import label, plain, say, say_plural, wording


def test_a_sentence_is_html_or_plain_text_and_its_values_stay_text():
    words = say("%(name)s <strong>fails</strong>.", name="<Ada> & 100%")
    assert words == Markup("&lt;Ada&gt; &amp; 100% <strong>fails</strong>.")
    assert plain(words) == "<Ada> & 100% fails."


def test_gentler_words_touch_our_terms_and_never_a_users():
    state = label("Permanently Insane")
    with wording(gentle=True):
        assert say("%(name)s is Insane.", name="Insane Ida") == "Insane Ida is Overwhelmed."
        assert say_plural("%(num)s Derangement", "%(num)s Derangements", 2) == "2 Scars"
        assert state == "Lost"
    assert state == "Permanently Insane"


def test_gentler_words_work_in_another_language(pseudo_language):
    harsh = say("Insane")
    with wording(gentle=True):
        assert say("Insane") not in (harsh, "Insane", "Overwhelmed")


def test_no_message_could_break_out_of_an_attribute(messages):
    texts = [text for each in messages for text in (each.id if each.pluralizable else [each.id])]
    assert len(texts) > 1000
    assert [text for text in texts if '"' in text and "<" not in text] == []


def test_no_message_has_a_nameless_placeholder(messages):
    assert [each.id for each in messages if "%s" in str(each.id) or "%d" in str(each.id)] == []


@pytest.mark.django_db
def test_the_whole_table_is_told_only_what_every_player_may_know(game, ada):
    game.dice.is_free = True
    game.call(game.horror("Deep One", factor="0/2+1"), ada, now="true")
    game.storyteller.post("characters:note", text="For Ada alone", reader=ada.pk)
    game.storyteller.post("characters:note", text="Fog <rolls> in", reader="table")
    seat = whole_table(game.campaign)
    entries = show_entries(seat, reading.log_page(seat, reading.LogFilter()))
    assert [plain(words) for each in entries for _, words in each.sentences] == ["Fog <rolls> in"]

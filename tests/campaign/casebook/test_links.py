import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.campaigns.access import seat_of
from campaign.casebook.completion import offers
from campaign.casebook.rendering import PageText
from tests.campaign.casebook.conftest import html_of, open_editor, writing
from tests.pages import show, write

BLANK = '<p><span class="redacted" role="img" aria-label="A blank"></span></p>\n'


def link_to(visitor, page, words=None):
    return f'<a href="{visitor.url("casebook:page", page.key)}">{words or page.title}</a>'


def offered(visitor, typed):
    return [each.link for each in offers(seat_of(visitor.user, visitor.campaign.pk), typed)]


def test_a_link_finds_a_page_written_later_and_keeps_it_through_a_rename(game):
    storyteller = game.storyteller
    source = write(storyteller, "Town", "[[cafe NOIR]]")
    assert 'class="unwritten"' in writing(storyteller, source)
    cafe = write(storyteller, "Café Noir")
    assert link_to(storyteller, cafe, "cafe NOIR") in writing(storyteller, source)

    open_editor(storyteller, cafe)(title="The Black Cat")
    write(storyteller, "Café Noir")
    open_editor(storyteller, source)(text="[[cafe NOIR]] again")
    assert link_to(storyteller, cafe) in writing(storyteller, source)
    assert "Mentioned in Town" in storyteller.reads("casebook:page", cafe.key)


@pytest.mark.parametrize(
    ("link", "path"),
    [
        ("Mayor", "Town/Mayor"),
        ("Port/Mayor", "Coast/Port/Mayor"),
        ("../Coast/Port/Mayor.md", "Coast/Port/Mayor"),
        ("Old Gil", "Coast/Port/Mayor"),
    ],
)
def test_repeated_names_go_by_folder(game, link, path):
    storyteller = game.storyteller
    write(storyteller, "Mayor", aliases=["Old Gil"], columns={"path": "Coast/Port/Mayor"})
    write(storyteller, "Mayor", columns={"path": "Town/Mayor"})
    source = write(storyteller, "Inn", f"[[{link}]]", columns={"path": "Town/Inn"})
    assert source.links.get().page.path == path


def test_a_secret_page_reads_like_one_that_was_never_written(game, letter):
    def seen(text):
        return writing(game.player, show(game.storyteller, write(game.storyteller, "Note", text)))

    assert seen("[[A letter]]") == seen("[[Nothing]]") == BLANK
    assert seen("[[A letter#Ps|it]]") == seen("[[Nothing|it]]") == "<p>it</p>\n"
    show(game.storyteller, letter)
    assert link_to(game.player, letter, "it") in seen("[[A letter#Ps|it]]")


def test_the_storyteller_is_told_of_blanks(game, letter):
    note = write(game.storyteller, "Note", "[[A letter]] and [[A letter|it]]")
    assert "cannot follow: A letter." in game.storyteller.reads("casebook:page", note.key)


def test_a_veiled_horror_goes_by_its_alias_and_a_non_player_character_is_a_blank(game, ada):
    horror = game.horror("Grey Bride", form="risen", alias="a wet shape")
    game.character("Dr Marsh", is_npc=True)
    note = write(game.storyteller, "Note", "[[Grey Bride]]\n\n[[Dr Marsh]]\n\n[[Ada]]")
    show(game.storyteller, note)
    assert writing(game.other, note) == f"<p>a wet shape</p>\n{BLANK}<p>Ada</p>\n"
    assert game.player.url("characters:sheet", ada) in writing(game.player, note)
    assert "a wet shape" in html_of(game.storyteller, note, "casebook:print")
    game.storyteller.post("bestiary:reveal", horror, revealed="true")
    assert ">Grey Bride</a>" in writing(game.other, note)


def test_a_player_cannot_probe_for_secrets_with_links(game, letter):
    known = write(game.storyteller, "Dr Marsh", "A doctor.", aliases=["High priest"])
    show(game.storyteller, known)
    game.horror("Grey Bride", alias="a wet shape")
    game.character("Stranger", is_npc=True)
    guesses = ["A letter", letter.key, "High priest", "Grey Bride", "Stranger", "Nothing"]
    diary = write(game.player, "Diary", " ".join(f"[[{guess}]]" for guess in guesses))
    assert re.findall(r'class="unwritten"[^>]*>(.*?)<', writing(game.player, diary)) == guesses
    assert [link for guess in guesses for link in offered(game.player, guess)] == []
    assert offered(game.player, "mars") == ["Dr Marsh"]


def test_backlinks_come_only_from_texts_that_the_reader_has(game, letter):
    show(game.storyteller, letter)
    write(game.storyteller, "Unshown", "[[A letter]]")
    show(game.storyteller, write(game.storyteller, "Behind", "Plain", "[[A letter]]"))
    show(game.storyteller, write(game.storyteller, "Open", "[[A letter]]"))
    write(game.other, "Diary", "[[A letter]]")
    assert "in Open Note Print" in game.player.reads("casebook:page", letter.key)
    told = game.storyteller.reads("casebook:page", letter.key)
    assert "in Behind Note Open Note Unshown Note" in told


def test_completion_tells_things_of_one_name_apart(game):
    first, second = (write(game.storyteller, "Ghoul") for _ in range(2))
    horror, character = game.horror("Ghoul"), game.character("Ghoul")
    links = offered(game.storyteller, "ghoul")
    source = write(game.storyteller, "All", " ".join(f"[[{link}]]" for link in links))
    targets = {link.page or link.character or link.entity for link in source.links.all()}
    assert targets >= {first, second, horror, character}


def test_a_players_page_cannot_capture_a_storytellers_link(game):
    horror, shared = game.horror("Grey Bride", alias="a wet shape"), {"readers": "table"}
    write(game.player, "Grey Bride", columns=shared)
    note = write(game.storyteller, "Note", "[[Grey Bride]] [[The killer|him]]", "[[Grey Bride]]")
    write(game.player, "The killer", columns=shared)
    assert writing(game.player, show(game.storyteller, note)) == "<p>a wet shape him</p>\n"
    assert note.links.get(secret=True).entity == horror


def test_a_character_made_later_is_found_and_kept_through_a_rename(game):
    note = write(game.storyteller, "Note", "[[Ada]]")
    game.storyteller.post("characters:mark", game.character("Ada"), field="name", value="Adeline")
    assert ">Adeline</a>" in writing(game.storyteller, note)


def test_a_link_to_a_deleted_page_passes_to_the_next_of_its_name(game):
    storyteller = game.storyteller
    source, old = write(storyteller, "Town", "[[Inn]]"), write(storyteller, "Inn")
    for route in ("casebook:delete", "casebook:restore", "casebook:delete"):
        storyteller.post(route, old.key)
        assert source.links.get().page == old
    new = write(storyteller, "Inn")
    storyteller.post("casebook:restore", old.key)
    assert link_to(storyteller, new) in writing(storyteller, source)
    assert "Mentioned in Town" in storyteller.reads("casebook:page", new.key)
    assert "Mentioned in" not in storyteller.reads("casebook:page", old.key)


def test_a_link_finds_a_renamed_character_and_then_a_deleted_ones_namesake(game):
    source = write(game.storyteller, "Town", "[[Eve]]")
    draft = game.character("Ada", player=game.player, approved=False)
    game.storyteller.post("characters:mark", draft, field="name", value="Eve")
    assert source.links.get().character == draft
    game.player.post("characters:delete", draft)
    eve = game.character("Eve")
    assert source.links.get().character == eve


def test_links_to_headings_cost_a_player_no_query_each(game):
    def queries(count):
        titles = [f"Room {count} {n}" for n in range(count)]
        source = write(
            game.storyteller, f"House {count}", " ".join(f"[[{t}#Door]]" for t in titles)
        )
        for page in (source, *(write(game.storyteller, title, "# Door") for title in titles)):
            show(game.storyteller, page)
        source.refresh_from_db()
        text = PageText(seat_of(game.player.user, game.campaign.pk), source)
        with CaptureQueriesContext(connection) as made:
            assert text.html().count('door">') == count
        return len(made)

    assert queries(1) == queries(4)

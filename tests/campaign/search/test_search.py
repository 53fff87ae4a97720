import re
from dataclasses import replace

import pytest

from campaign.casebook import deletion
from campaign.casebook.content import Content
from campaign.casebook.saving import save_page
from campaign.search import log, views
from campaign.search.excerpts import excerpt
from tests.campaign.exchange.samples import exported, moved
from tests.game import text_of
from tests.pages import show, write


def results(visitor, query, **more):
    """As HTML, without the page around them."""
    address, form = visitor.url("search:search"), {"q": query, **more}
    response = visitor.client.get(address, form, headers={"HX-Trigger": "sought"})
    assert response.status_code == 200
    return response


def found(visitor, query, **more):
    response = results(visitor, query, **more)
    response.content = re.sub(b"</?mark>", b"", response.content)
    return text_of(response)


def names(visitor, query, **more):
    page = re.sub("</?mark>", "", results(visitor, query, **more).content.decode())
    return re.findall(r'<span class="name">(.*?)</span>', page)


def test_one_search_finds_all_four_whatever_the_accents(game):
    storyteller = game.storyteller
    write(storyteller, "The mill", "", "Zoë's father drowned here.")
    game.horror("Bride of ZOE")
    game.character("Zoé Marsh")
    storyteller.post("characters:note", text="Zoe is missing.", reader="table")
    for query in ("zoe", "ZOË", "Zoe\N{COMBINING DIAERESIS}"):
        assert names(storyteller, query) == ["Zoé Marsh", "The mill", "Bride of ZOE"]
        assert "Zoe is missing." in found(storyteller, query)


@pytest.mark.parametrize(
    ("query", "is_found"),
    [
        *((each, True) for each in ("rlyeh", "R\u2019lyeh", "lyeh", "sunk tromso", "1926")),
        *((each, True) for each in ("深海", "ктулх", "the deep", "haunted", "tidal")),
        *((each, True) for each in ("⭐", "house")),
        *((each, False) for each in ("sunken city", "unken", "q", '"', "%", "a*", "b:* | !c", "_")),
    ],
)
def test_what_matches(game, query, is_found):
    text = "**Sunken** R'lyeh, off Tromsø (1926). 黒い深海の底 Ктулху"
    details = {"aliases": ("The Deep",), "tags": ("haunted",)}
    write(game.storyteller, "⭐ Lighthouse", text, columns={"front_matter": "x: tidal"}, **details)
    assert bool(names(game.storyteller, query, **{"in": "casebook"})) == is_found


def test_titles_come_first_and_every_result_can_be_reached(game, monkeypatch):
    monkeypatch.setattr(views, "FEW", 1)
    monkeypatch.setattr(views, "MANY", 2)
    for title in ("A wheel", "Old mill", "Mill race"):
        write(game.storyteller, title, "By the mill.")
        game.storyteller.post("characters:note", text=f"mill: {title}", reader="table")
    assert names(game.storyteller, "mill") == ["Mill race"]
    assert names(game.storyteller, "mill", **{"in": "casebook"}) == ["Mill race", "Old mill"]
    for place in ("casebook", "log"):
        first = results(game.storyteller, "mill", **{"in": place}).content.decode()
        (start,) = re.findall(r"start=(\d+)", first)
        rest = found(game.storyteller, "mill", **{"in": place, "start": start})
        assert "A wheel" in rest
        assert "Old mill" not in rest
        assert "More results" not in rest


def test_the_index_follows_edits_deletion_and_a_move(game, ada):
    page = write(game.storyteller, "Letter", "Come at dusk.")
    game.storyteller.post("characters:note", text="It is dawn.", reader="table")
    with game.locked() as seat:
        save_page(seat, page, replace(Content.of(page), text="Come at dawn."))
    assert (names(game.storyteller, "dusk"), names(game.storyteller, "dawn")) == ([], ["Letter"])
    arrived = moved(game.outsider, exported(game.storyteller))
    assert "Come at dawn. Log It is dawn." in found(arrived, "dawn")
    with game.locked() as seat:
        deletion.delete_page(seat, page)
    assert names(game.storyteller, "dawn") == []


def test_the_log_is_found_by_character_and_by_horror(game, ada, ben, deep_one):
    game.dice.is_free = True
    deep_one.alias = "the Swimmer"
    deep_one.save()
    game.call(deep_one, ada, now="true")

    def entries(visitor, query):
        return results(visitor, query, **{"in": "log"}).content.count(b'class="about"')

    assert [entries(game.storyteller, each) for each in ("deep", "ada deep", "ada")] == [1, 1, 1]
    assert [entries(game.storyteller, each) for each in ("ben deep", "ben")] == [0, 0]
    assert [entries(game.player, each) for each in ("swimmer", "deep", "ada deep")] == [1, 0, 0]


def test_a_player_finds_their_sheet_and_the_names_that_a_page_shows_them(game, ada, ben):
    storyteller = game.storyteller
    game.player.edit(ada, "person.notes", "Owes the ferryman a crown.")
    game.horror("Ghoul", revealed=True, description="It robs the ferry's dead.")
    write(storyteller, "Culprit")
    show(storyteller, write(storyteller, "Letter", "[[Ada]] and [[Culprit]] fed the [[Ghoul]]."))
    assert names(game.player, "ferry") == ["Ada", "Ghoul"]
    assert names(game.other, "ferry") == ["Ghoul"]
    assert names(game.player, "ghoul") == ["Letter", "Ghoul"]
    assert "Ada and … fed the Ghoul." in found(game.player, "ada")


def test_no_secret_changes_a_players_results_at_all(game, ada, ben, monkeypatch):
    """Not what is found, its order, its excerpts, nor whether there is more."""
    monkeypatch.setattr(views, "FEW", 2)
    monkeypatch.setattr(log, "FIRST_WINDOW", 1)
    storyteller, game.dice.is_free = game.storyteller, True
    plain = "A moth. [[Nobody]] and the man and him."
    letters = [show(storyteller, write(storyteller, title, plain)) for title in ("One", "Two")]
    known = game.horror("Moth", revealed=True)
    storyteller.post("characters:note", text="A moth.", reader="table")
    queries = ("moth", "mothman", "mothman moth", "mot", "mothmn", "ben moth", "ada moth", "man")
    before = [results(game.player, query).content for query in queries]

    veiled = game.horror("Mothman", notes="moth", description="moth", factor="0/1")
    known.notes = known.other_names = known.tags = "mothman"
    known.save()
    npc = game.character("Mothman", is_npc=True)
    text = "A moth. [[Mothman]] and [[Mothman|the man]] and [[Ben|him]].%%mothman%%"
    with game.locked() as seat:
        letters[1].front_matter = "a: mothman"
        details = {"tags": ("mothman",), "aliases": ("A mothman",)}
        save_page(seat, letters[1], Content("Two", text=text, secret_text="mothman", **details))
    for number in range(3):
        write(storyteller, f"A mothman {number}", "[[Moth]] [[One]]")
        storyteller.post("characters:note", text="mothman", reader="storyteller")
    show(storyteller, write(storyteller, "Mothman", "moth"), ben)
    write(game.other, "My mothman", "moth")
    storyteller.post("characters:note", text="mothman", reader=ben.pk)
    storyteller.post("characters:note", text="mothman", reader="table")
    storyteller.post("characters:undo", game.last_entry())
    game.other.edit(ben, "person.notes", "mothman")
    storyteller.edit(npc, "person.notes", "mothman")
    storyteller.edit(ada, "person.willpower", 6, reason="mothman")
    game.call(veiled, ada, now="true")

    assert [results(game.player, query).content for query in queries] == before
    assert "Mothman" in names(storyteller, "mothman")


def test_an_excerpt_marks_its_terms_and_keeps_text_as_text():
    text = "word " * 200 + "<b>Émile's</b> mill " + "word " * 200
    shown = excerpt(text, ["emile"])
    assert "word &lt;b&gt;<mark>Émile&#39;s</mark>&lt;/b&gt; mill" in shown
    assert re.fullmatch(r"…word .{150,260} word…", shown)


def test_a_hidden_mind_is_not_found_even_by_its_player(game, ada):
    game.set_options(hidden_sanity=True)
    before = results(game.player, "ada").content
    for current in (6, 5, 4, 5, 6, 7, 6):
        game.storyteller.edit(ada, "mind.current", current)
    assert results(game.player, "ada").content == before


def test_a_storyteller_is_offered_a_near_miss_when_nothing_is_found(game):
    game.horror("Shoggoth", other_names="The Servitor")
    assert names(game.storyteller, "servitor") == names(game.storyteller, "shogoth") == ["Shoggoth"]
    assert names(game.player, "shogoth") == []

from dataclasses import replace

import pytest

from campaign.casebook import markdown
from campaign.casebook.content import Content
from campaign.casebook.models import Link, Readers
from campaign.casebook.saving import save_page
from campaign.vaults.redrafting import redraft
from tests.campaign.vaults.samples import exported, send, unzipped
from tests.game import Game
from tests.pages import PDF, attach, png, show, write

INDEX = (
    "[[Who? Me: yes#Why]], [[Gus]], [[Old name|then]], [[twin]], [[Nowhere]], ![[map.png|300]]\n\n"
    "| a |\n|---|\n| [[Gus]] |\n\n[plan](map.png) ![[deed.pdf]] [[Mayor|Gus]]"
)


@pytest.fixture
def index(game):
    """A page with every kind of link that Obsidian would not follow as it is written."""
    storyteller = game.storyteller
    write(storyteller, "Who? Me: yes", "# Why", "%% For players %%", kind="clue", look="letter")
    write(storyteller, "Mayor", aliases=("Gus",), tags=("town hall",))
    renamed = write(storyteller, "Old name")
    for title, colour in (("Twin", "red"), ("twin", "blue")):
        twin = write(storyteller, title, colour)
        attach(storyteller, "image.png", png(colour), twin)
        with game.locked() as seat:
            save_page(seat, twin, Content(title, text=f"{colour} ![[image.png]]"))
    attach(storyteller, "art/map.png")
    attach(storyteller, "deed.pdf", PDF)
    columns = {"path": "Notes/Index", "front_matter": 'map: "[[map.png]]"'}
    page = write(storyteller, "Index", "", INDEX, columns=columns)
    with game.locked() as seat:
        save_page(seat, renamed, Content("New name"))
    return page


def casebook_of(campaign):
    links = Link.objects.filter(campaign=campaign)
    return (
        {page.key: (Content.of(page), page.front_matter) for page in campaign.pages.all()},
        set(links.values_list("source__key", "name", "page__key", "attachment__page__key")),
        {(each.path, bytes(each.content)) for each in campaign.attachments.all()},
    )


def test_obsidian_can_follow_every_link(game, index):
    files = unzipped(exported(game.storyteller))
    assert files["art/map.png.webp"][8:12] == b"WEBP"
    assert len({name.lower() for name in files}) == len(files) == 11
    assert files["Mayor.md"].startswith("---\naliases:\n- Gus\ntags:\n- town-hall\n")
    note = files["Notes/Index.md"]
    assert 'map: "[[map.png.webp]]"' in note
    assert "[[Who Me yes#Why|Who? Me: yes]], [[Mayor|Gus]], [[New name|then]]" in note
    assert "| [[Mayor\\|Gus]] |" in note
    assert "[[Nowhere]], ![[map.png.webp|300]]" in note
    assert "[plan](map.png.webp) ![[deed.pdf]]" in note


def test_an_export_imports_back_unchanged_but_secret(game, index, monkeypatch):
    show(game.storyteller, game.campaign.pages.get(kind="clue"))
    before, data = casebook_of(game.campaign), exported(game.storyteller)
    assert "Unchanged 6 New or changed pictures and PDFs 0" in send(game.storyteller, data)
    assert casebook_of(game.campaign) == before

    other = Game(monkeypatch)
    send(other.storyteller, data, for_players="true")
    assert casebook_of(other.campaign) == before
    assert {page.readers for page in other.campaign.pages.all()} == {Readers.STORYTELLERS}
    assert unzipped(exported(other.storyteller)) == unzipped(data)


def test_edits_on_both_sides_since_an_export_are_merged(game, index):
    files = unzipped(exported(game.storyteller))
    with game.locked() as seat:
        save_page(seat, index, replace(Content.of(index), secret_text=f"Here.\n\n{INDEX}"))
    files["Contents.md"] = files.pop("Notes/Index.md") + "\nThere: ![[map.png.webp]]"
    assert "Merged with edits made here 1" in send(game.storyteller, files)
    index.refresh_from_db()
    assert index.title == "Contents"
    assert index.secret_text == f"Here.\n\n{INDEX}\n\nThere: ![[map.png]]"


def test_a_players_export_holds_only_what_they_know(game, ada, ben):
    storyteller = game.storyteller
    game.horror("SECRET-horror", alias="the Thing")
    game.character("SECRET-npc", is_npc=True)
    write(storyteller, "SECRET-unshown", "SECRET")
    show(storyteller, write(storyteller, "SECRET-bens", "SECRET"), ben)
    write(game.other, "SECRET-private", "SECRET")
    attach(storyteller, "SECRET-folder/SECRET-seen.png")
    attach(storyteller, "SECRET-unseen.png", png("red"))
    details = {"tags": ("SECRET",), "aliases": ("SECRET-alias",)}
    columns = {"path": "SECRET-folder/SECRET-file", "front_matter": "SECRET: 1"}
    inn = write(storyteller, "Inn", "# Bar", "# SECRET", columns=columns, **details)
    text = (
        "[[SECRET-unshown|a man]] and [[SECRET-unshown]] saw [[SECRET-horror]] %%SECRET%%"
        '[at](SECRET-npc.md "SECRET") [[SECRET-file#SECRET|the inn]] [[Inn#Bar]] ^SECRET\n\n'
        "![[SECRET-seen.png]] [x](obsidian://SECRET)\n\n[unused]: SECRET.md\n\n```SECRET\ncode\n```"
    )
    show(storyteller, inn)
    show(storyteller, write(storyteller, "Letter", text, "![[SECRET-unseen.png]]"), ada)
    write(game.player, "Mine", "[[Inn]] %%my aside%%", tags=("theory",))

    files = unzipped(exported(game.player))
    assert "secret" not in repr(files).lower()
    (picture,) = (name for name in files if name.endswith(".webp"))
    assert set(files) == {"Inn.md", "Letter.md", "Mine.md", picture, ".brink.json"}
    assert "a man and … saw the Thing at [[Inn|the inn]] [[Inn#Bar]]" in files["Letter.md"]
    assert f"![[{picture.partition('/')[2]}|" in files["Letter.md"]
    assert "[[Inn]] %%my aside%%" in files["Mine.md"]

    send(storyteller, files)
    inn.refresh_from_db()
    assert (inn.secret_text, inn.front_matter, inn.tags) == ("# SECRET", "SECRET: 1", "secret")


def test_a_redrafted_text_reads_the_same():
    text = (
        "# One\n\n*a* **b** ~~c~~ ==d== `e` ``f`g`` [web](https://example.org/a_(b))\n"
        "2\\. \\* <b>\n\n"
        "> [!warning]- Mind\n> the step\n>\n> > deeper\n\n3. x\n   - y\n4. z\n\n---\n\n"
        "| a | b |\n|:-:|--:|\n| \\| | &amp;lt; |\n\n````\n```\n````\n\n\\- not a list"
    )
    assert markdown.to_html(redraft(text, str), str) == markdown.to_html(text, str)

import re
from random import Random

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaign.campaigns import stored
from campaign.characters import ledger
from campaign.characters.models import Character
from campaign.upgrades import database
from campaign.upgrades.rated_items import RatedItems
from campaign.upgrades.upgrade import Context
from sanity_rules.storyteller.person import Person


def upgraded(**person):
    RatedItems().sheet({"person": person}, Context("virtue", {}, {}))
    return stored.load(Person, person)


def items(person):
    return [(each.name, each.rating, each.notes) for each in person.rated.values()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Iron Will (3)", [("Iron Will", 3, "")]),
        ("Auspex 2, Celerity ••", [("Auspex", 2, ""), ("Celerity", 2, "")]),
        ("- Mother's Touch: 1;\r\n* Forces ●●●○○", [("Mother's Touch", 1, ""), ("Forces", 3, "")]),
        ("Bad sight (3-pt. Flaw): no glasses, ever", [("Bad sight", 3, "no glasses, ever")]),
        ("Enemy (-2) (Gil, the fence)", [("Enemy", 2, "Gil, the fence")]),
        ("Présence 10.\n  Heads turn.", [("Présence", 10, "Heads turn.")]),
    ],
)
def test_what_has_a_name_and_a_rating_becomes_an_item(text, expected):
    person = upgraded(powers=text)
    assert (items(person), person.powers) == (expected, "")


@pytest.mark.parametrize(
    "text",
    [
        "Eidetic Memory",
        "Lost an eye when she was 9",
        "Generation 9",
        "Blood 7/10",
        "Auspex 2-3",
        "Resources 11",
        "Auspex 2, and she sees ghosts",
        "Auspex 2: auras, ghosts, Celerity 1",
        "Wants to learn:\nCelerity 2",
        "30",
    ],
)
def test_anything_in_doubt_stays_as_it_was_typed(text):
    person = upgraded(powers=text)
    assert (person.rated, person.powers) == ({}, text)


def test_each_text_keeps_its_own_keys_and_its_other_lines():
    person = upgraded(merits="Calm 1\n" * 51, flaws="Lame 3\nShy", powers="Disciplines:\nAuspex 1")
    assert (person.merits, person.flaws, person.powers) == ("Calm 1", "Shy", "Disciplines:")
    assert [person.rated[key].kind for key in ("50", "101", "201")] == ["merit", "flaw", "power"]


def test_whatever_was_typed_still_opens_and_keeps_every_word():
    pieces = ["Iron", "will", " ", " ", " 3", " (2)", " ••", ", ", ": ", "\n", "\n ", "(", ")", "-"]
    dice, found = Random(1), 0
    for _ in range(3000):
        text = "".join(dice.choices(pieces, k=dice.randint(1, 8)))
        person = upgraded(merits=text)
        kept = " ".join([person.merits, *(f"{name} {notes}" for name, _, notes in items(person))])
        assert sorted(re.findall("[A-Za-z]+", kept)) == sorted(re.findall("[A-Za-z]+", text))
        found += len(person.rated)
    assert found > 50


def test_an_old_log_still_adds_up_and_its_edits_are_undone_one_by_one(game, ada):
    game.storyteller.edit(ada, "person.merits", "Iron Will (3)")
    game.storyteller.edit(ada, "person.powers", "Auspex 2\nSees ghosts")
    game.storyteller.edit(ada, "person.merits", "Calm 1\nIron Will (3)")
    edits = list(ada.entries.order_by("pk"))[-3:]
    first = ada.entries.earliest("pk")
    ada.refresh_from_db()
    [made] = (each["after"] for each in first.changes if each["path"] == ["stored_sheet"])
    del made["person"]["rated"], ada.stored_sheet["person"]["rated"]
    ada.entries.filter(pk=first.pk).update(changes=first.changes)
    Character.objects.filter(pk=ada.pk).update(stored_sheet=ada.stored_sheet)

    historical = MigrationLoader(None).project_state().apps
    database.upgrade_database(historical, connection.alias, [RatedItems()])

    def names():
        ada.refresh_from_db()
        assert ledger.replayed(ada) == ledger.state_of(ada)
        return sorted(each.name for each in game.sheet(ada).person.rated.values())

    assert names() == ["Auspex", "Calm", "Iron Will"]
    assert "Sees ghosts" in game.player.reads("characters:sheet", ada)
    game.storyteller.post("characters:undo", edits[1])
    assert (names(), game.sheet(ada).person.powers) == (["Calm", "Iron Will"], "")
    game.storyteller.post("characters:undo", edits[2])
    assert names() == ["Iron Will"]

"""Adding a field that has a default, or renaming a fact's class, breaks nothing that is stored."""

from dataclasses import dataclass

import pytest

from campaign.characters import ledger
from campaign.characters.models import Character
from campaign.characters.notes import Note
from campaign.presenters.results import sentence
from campaign.words.translation import say
from sanity_rules import procedure
from tests.campaign.exchange import samples


@pytest.fixture
def renamed_note(game, monkeypatch):
    """A note is written. Then its class gets another name and another field."""
    game.storyteller.post("characters:note", text="The tide turns.", reader="table")
    monkeypatch.delitem(procedure.FACTS, Note.id)

    @dataclass(frozen=True)
    class Message(procedure.Fact):
        id = Note.id

        text: str
        tone: str = "calm"

    sentence.register(Message, lambda fact, who: say("%(tone)s: %(text)s", **vars(fact)))


@pytest.fixture
def old_ada(game, ada):
    """Stored, like her log, before sheets had Flaws."""
    game.storyteller.edit(ada, "person.gear", "Lamp")
    first = ada.entries.earliest("pk")
    ada = Character.objects.get(pk=ada.pk)
    [made] = (each["after"] for each in first.changes if each["path"] == ["stored_sheet"])
    del made["person"]["flaws"], ada.stored_sheet["person"]["flaws"]
    first.save()
    ada.save()
    return ada


def test_an_old_fact_is_drawn_imported_and_undone(game, renamed_note):
    arrived = samples.moved(game.outsider, samples.exported(game.storyteller))
    for storyteller in (game.storyteller, arrived):
        assert "calm: The tide turns." in storyteller.reads("characters:log")
        storyteller.post("characters:undo", storyteller.campaign.entries.get())
        assert "is withdrawn" in storyteller.reads("characters:log")


def test_an_old_sheet_is_drawn_imported_and_undone(game, old_ada):
    arrived = samples.moved(game.outsider, samples.exported(game.storyteller))
    for storyteller in (game.storyteller, arrived):
        ada = storyteller.campaign.characters.get()
        assert "Lamp" in storyteller.reads("characters:sheet", ada)
        storyteller.post("characters:undo", ada.entries.latest("pk"))
        ada = storyteller.campaign.characters.get()
        assert (ada.sheet.person.gear, ledger.replayed(ada)) == ("", ledger.state_of(ada))


def test_a_new_default_is_not_logged_in_an_unrelated_entry(game, old_ada):
    game.storyteller.edit(old_ada, "person.merits", "Calm")
    assert [each["path"][-1] for each in game.last_entry(old_ada).changes] == ["merits"]


def test_the_first_change_to_a_new_field_can_be_undone(game, old_ada):
    game.storyteller.edit(old_ada, "person.flaws", "Vain")
    assert game.sheet(old_ada).person.flaws == "Vain"
    game.storyteller.post("characters:undo", game.last_entry(old_ada))
    assert game.sheet(old_ada).person.flaws == ""

from datetime import UTC, date, datetime
from itertools import product

import pytest
from django.db.models import F
from django.forms import model_to_dict

from campaign.bestiary.models import Entity
from campaign.characters.models import Character, Entry
from campaign.prepared import insert, prepared, replanned


def entries(campaign_id, topic, before, undone):
    found = Entry.objects.filter(campaign=campaign_id, undone=undone, pk__lt=before)
    if topic is not None:
        found = found.filter(topic=topic)
    found = found.annotate(today=F("campaign__today"))
    return found.select_related("character", "entity").defer("options").order_by("-pk")[:5]


def columns(entry):
    related = [each and model_to_dict(each) for each in (entry.character, entry.entity)]
    own = model_to_dict(entry, exclude=["options"])
    return entry.get_deferred_fields(), own, related, entry.today


@pytest.mark.parametrize("prepare", [prepared, replanned])
def test_the_rows_are_the_orms(game, ada, ben, deep_one, prepare):
    game.dice.is_free = True
    game.call(deep_one, ada, ben, now="true")
    game.storyteller.post("play:end_scene")
    game.storyteller.post("characters:undo", game.last_entry())
    quick, compared = prepare(entries), 0
    topics = [None, "time", "sheet", "", "%s", "' OR 1=1 --"]
    befores = [ada.entries.last().pk, 10**30]
    for args in product([game.campaign.pk, 0], topics, befores, [False, True]):
        expected = [columns(entry) for entry in entries(*args)]
        assert [columns(entry) for entry in quick(*args)] == expected
        compared += len(expected)
    assert compared > 10


def test_it_is_built_once_for_each_shape_and_read_afresh_each_time(ada, ben):
    built = []

    @prepared
    def named(name, is_npc):
        built.append(is_npc)
        return Character.objects.filter(name=name, is_npc=is_npc)

    assert [named("Ada", False), named("Ben", False), named("Ada", True)] == [[ada], [ben], []]
    Character.objects.filter(pk=ada.pk).update(is_npc=True)
    assert [named("Ada", False), named("Ada", True)] == [[], [ada]]
    assert built == [False, True]


def test_an_inserted_row_is_the_one_that_saving_would_make(game, ada, deep_one):
    def new(entity):
        awkward = "100% sûr %s \\ '"
        about = {"campaign": game.campaign, "character": ada, "entity": entity, "reason": awkward}
        when = {"date": date(26, 1, 2), "story": 1, "created": datetime(2020, 1, 2, tzinfo=UTC)}
        return Entry(**about, **when, horror={"name": awkward, "rating": None}, trace=[{"a": 1.5}])

    inserted, saved = new(deep_one), new(deep_one)
    insert(inserted)
    saved.save()
    ours, djangos = (Entry.objects.values().get(pk=each.pk) for each in (inserted, saved))
    assert ours == djangos | {"id": saved.pk - 1}
    assert Entry.objects.filter(pk=inserted.pk, gauge__isnull=True).exists()
    with pytest.raises(ValueError, match="unsaved related object"):
        insert(new(Entity(campaign=game.campaign)))


@pytest.mark.parametrize("route", ["characters:sheet", "play:preview"])
def test_an_id_too_large_for_any_column_is_not_found(game, route):
    assert game.storyteller.get(route, 10**30).status_code == 404

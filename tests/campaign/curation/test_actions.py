import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from html import unescape
from threading import Barrier

import pytest
from django.db import connection

from campaign.bestiary.models import Entity, Picture, Status
from campaign.bestiary.starter import add_starter_bestiary, shipped_entries
from campaign.curation import actions
from tests.campaign.curation.curator import CHANGE, LIST, Curator, Posted
from tests.factories import CampaignFactory, EntityFactory, MemberFactory
from tests.game import Visitor, mortal, text_of


@pytest.fixture
def deep_one(game):
    entity = game.horror(factor="", flat_loss=1, notes="Gills", tags="sea", revealed=True)
    Picture.objects.create(entity=entity, content=b"pixels")
    return entity


def test_veiling_revealing_archiving_and_keeping(game, curator, deep_one):
    untouched = game.horror("Yig", factor="0/4")
    curator.choose("veil", deep_one)
    assert curator.listed(revealed="yes") == []
    curator.choose("reveal", deep_one)
    assert curator.listed(revealed="yes") == ["Deep One"]
    curator.choose("archive", deep_one)
    assert curator.listed() == [untouched.name]
    curator.choose("keep", deep_one, query={"status": "archived"})
    assert curator.listed() == ["Deep One", "Yig"]


def test_a_duplicate_is_a_veiled_form_of_its_own_and_a_double_tap_makes_one(
    game, curator, deep_one
):
    page = game.storyteller.get(LIST)
    for _ in range(2):
        curator.submit(page, action="duplicate", _selected_action=deep_one.pk, index=0)
    curator.choose("duplicate", deep_one)
    assert curator.listed() == ["Deep One", "Deep One (copy)", "Deep One (copy 2)"]
    twin = Entity.objects.get(form="copy")
    assert (twin.notes, twin.revealed, bytes(twin.picture.content)) == ("Gills", False, b"pixels")
    assert twin.key != deep_one.key


def test_tags_are_added_and_removed(game, curator, deep_one):
    yig = game.horror("Yig", factor="0/4")
    asked = curator.choose("tag", deep_one, yig)
    assert "Type a tag" in curator.answer(asked)
    assert "300 characters" in curator.answer(asked, add="x" * 300)
    curator.answer(asked, add="Act 2, cult", remove="SEA")
    assert set(Entity.objects.values_list("tags", flat=True)) == {"act 2, cult"}


def test_an_action_can_take_every_page_of_a_filtered_list(game, curator):
    add_starter_bestiary(game.campaign)
    first = game.campaign.entities.first()
    asked = curator.choose("tag", first, query={"kind": "being"}, select_across=1)
    assert "Tag 86 entries" in text_of(asked)
    curator.answer(asked, add="named")
    assert Entity.objects.filter(tags__contains="named").count() == 86


def test_an_action_for_one_tag_takes_nothing_once_the_tag_is_gone(curator, deep_one):
    asked = curator.choose("delete", deep_one, query={"tag": "sea"}, select_across=1)
    Entity.objects.update(tags="")
    assert "0 entries deleted." in curator.answer(asked)


@pytest.mark.django_db(transaction=True)
def test_copying_to_another_campaign_leaves_what_it_has(game, curator, deep_one):
    yig = game.horror("Yig", factor="0/4")
    assert "no other campaign" in text_of(curator.choose("copy_to", yig))
    other = MemberFactory(user=game.storyteller.user, role="storyteller").campaign
    EntityFactory(campaign=other, name="YIG", factor="2/8")
    said = curator.answer(curator.choose("copy_to", deep_one, yig), to=other.pk)
    assert f"1 entry copied to {other}. It already had 1 entry." in said
    assert other.entities.get(name="YIG").factor == "2/8"
    copy = other.entities.get(name="Deep One")
    assert (copy.notes, copy.revealed, bytes(copy.picture.content)) == ("Gills", False, b"pixels")


@pytest.mark.django_db(transaction=True)
def test_two_opposite_copies_at_once_do_not_deadlock(game, monkeypatch):
    user = game.storyteller.user
    ours, theirs = game.campaign, MemberFactory(user=user, role="storyteller").campaign
    questions = []
    for source, target, name in ((ours, theirs, "Yig"), (theirs, ours, "Dagon")):
        curator = Curator(Visitor(source, user))
        asked = curator.choose("copy_to", EntityFactory(campaign=source, name=name))
        questions.append((curator, asked, target.pk))
    both_locked = Barrier(2 if connection.features.has_select_for_update else 1, timeout=10)

    def answer_in_step(request):
        both_locked.wait()
        return request.POST

    def copy(curator, asked, target_id):
        with closing(connection):
            return curator.answer(asked, to=target_id)

    monkeypatch.setattr(actions, "_answer", answer_in_step)
    with ThreadPoolExecutor(2) as threads:
        replies = [threads.submit(copy, *question) for question in questions]
    assert all("1 entry copied" in reply.result() for reply in replies)
    assert ours.entities.count() == theirs.entities.count() == 2


def test_copying_is_refused_to_any_campaign_but_ones_own_of_the_same_system(
    game, curator, deep_one
):
    user = game.storyteller.user
    MemberFactory(user=user, role="storyteller")
    played = MemberFactory(user=user, role="player").campaign
    MemberFactory(campaign=played, role="storyteller")
    stress = CampaignFactory(system_key="stress")
    MemberFactory(user=user, role="storyteller", campaign=stress)
    for campaign in (played, stress, CampaignFactory(), game.campaign):
        said = curator.answer(curator.choose("copy_to", deep_one), to=campaign.pk)
        assert "Select a valid choice" in said
    assert Entity.objects.count() == 1


def test_deleting_asks_first_and_leaves_the_log_whole(game, curator, deep_one):
    unmet = game.horror("Yig", factor="0/4")
    game.dice.is_free = True
    game.call(deep_one, game.character("Ada", mortal()))
    log = game.storyteller.reads("characters:log")
    assert "Deep One" in log
    asked = curator.choose("delete", deep_one, unmet)
    assert curator.listed() == ["Deep One", "Yig"]
    assert "2 entries deleted." in curator.answer(asked)
    assert game.storyteller.reads("characters:log") == log
    assert list(Entity.objects.values_list("name", "status", "notes")) == [
        ("Deep One", Status.DELETED, "")
    ]
    assert not Picture.objects.exists()
    assert game.storyteller.get(CHANGE, deep_one).status_code == 404
    assert "Deep One is saved." in curator.add(name="Deep One", factor="1/6")


@pytest.mark.parametrize("action", ["delete", "archive"])
@pytest.mark.parametrize("query", ["", "kind=being"])
def test_an_entry_removed_from_its_own_page_leads_back_to_the_list(
    game, curator, deep_one, action, query
):
    game.horror("Yig", factor="0/4")
    html = game.storyteller.get(CHANGE, deep_one, _changelist_filters=query).content.decode()
    form = html[html.rindex("<form") :]
    address = unescape(re.search('action="(.*?)"', form)[1])
    fields = dict(re.findall('type="hidden" name="(.*?)" value="(.*?)"', form))
    reply = game.storyteller.client.post(address, fields | {"action": action}, follow=True)
    if action == "delete":
        reply = curator.submit(reply, answered="")
    assert reply.wsgi_request.GET.urlencode() == query
    assert "Bestiary 1 entry" in text_of(reply)


def test_saving_ratings_with_an_action_chosen_says_that_it_was_not_done(game, curator):
    yig = game.horror("Yig", factor="0/4")
    page = game.storyteller.get(LIST)
    reply = curator.submit(page, action="reveal", _selected_action=yig.pk, _save="")
    assert "“Reveal” was not done" in text_of(reply)
    assert curator.listed(revealed="yes") == []


def test_restoring_adds_only_the_shipped_entries_that_are_missing(game, curator):
    game.horror("Deep One", factor="2/8", status=Status.ARCHIVED)
    game.horror("Yig", factor="2/8", status=Status.DELETED)
    game.storyteller.client.post(
        game.storyteller.url("admin:restore"), Posted(game.storyteller.get(LIST)).fields
    )
    kept = game.campaign.entities.existing()
    assert kept.count() == len(shipped_entries(game.campaign))
    assert (kept.get(name="Deep One").factor, kept.get(name="Yig").factor) == ("2/8", "1/4")

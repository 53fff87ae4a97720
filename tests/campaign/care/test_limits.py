import pytest
from django.apps import apps
from django.test import Client

from campaign import live
from campaign.care import limits


def everything_stored():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


def lists(game):
    game.campaign.refresh_from_db()
    return game.campaign.off_limits.splitlines(), game.campaign.off_screen.splitlines()


def test_whoever_adds_lines_in_whatever_order_the_same_is_stored(game):
    def stored_after(*steps):
        for visitor, text in steps:
            visitor.post("care:add_limit", kind="off_limits", text=text)
        return everything_stored()

    before = everything_stored()
    first = stored_after((game.player, "Spiders"), (game.other, "drowning"))
    assert [model for model in before if before[model] != first[model]] == [type(game.campaign)]
    game.campaign.save()  # as it was at the start
    assert stored_after((game.player, "drowning"), (game.storyteller, "Spiders")) == first
    assert "drowning Spiders" in game.other.reads("care:care")


def test_the_streams_are_not_told_which_tab_added_a_line(game, monkeypatch):
    notices = []
    monkeypatch.setattr(live, "_send", notices.append)
    address = game.player.url("care:add_limit")
    game.player.client.post(address, {"text": "Spiders"}, headers={"Brink-Tab": "tab-1"})
    assert notices == [live.Notice("change", game.campaign.pk)]


@pytest.mark.parametrize("kinds", [("off_limits", "off_screen"), ("off_screen", "off_limits")])
def test_a_line_is_kept_once_on_the_stricter_list(game, kinds):
    for kind in (*kinds, *kinds):
        game.player.post("care:add_limit", kind=kind, text="  Harm to\nanimals ")
    game.player.post("care:add_limit", kind="off_limits", text="harm to ANIMALS")
    assert lists(game) == (["Harm to animals"], [])


def test_refusals(game, monkeypatch):
    monkeypatch.setattr(limits, "MAX_LIMITS", 1)
    assert "Write what" in game.player.refusal("care:add_limit", text=" ")
    assert "200 characters" in game.player.refusal("care:add_limit", text="x" * 201)
    game.player.post("care:add_limit", text="Spiders")
    assert "full" in game.player.refusal("care:add_limit", text="Teeth")


def test_only_a_storyteller_removes_a_line(game):
    line = {"kind": "off_screen", "text": "Spiders"}
    game.player.post("care:add_limit", **line)
    game.other.refusal("care:remove_limit", **line)
    game.storyteller.post("care:remove_limit", **line)
    assert lists(game) == ([], [])


def test_the_table_points_to_a_new_line_until_it_has_been_read(game):
    def seen():
        lists(game)
        return limits.fingerprint(game.campaign)

    game.player.post("care:add_limit", text="Spiders")
    earlier = seen()
    game.other.post("care:add_limit", text="Teeth")
    assert "just changed" in game.storyteller.refusal("care:mark_read", seen=earlier)
    assert "A line has been added" in game.storyteller.reads("play:table")
    game.storyteller.post("care:mark_read", seen=seen())
    assert "A line has been added" not in game.storyteller.reads("play:table")


def test_an_invitation_shows_the_content_notes_but_not_the_limits(game):
    game.storyteller.post(
        "campaigns:set_option", field="content_notes", value="Asylums & <drowning>"
    )
    game.player.post("care:add_limit", text="Spiders")
    game.storyteller.post("campaigns:invite")
    page = Client().get(f"/join/{game.campaign.invitations.get().token}/").text
    assert "Asylums &amp; &lt;drowning&gt;" in page
    assert "Spiders" not in page
    assert "Asylums & <drowning>" in game.player.reads("care:care")

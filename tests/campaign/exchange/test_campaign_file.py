import pytest
from django.apps import apps
from django.db.models import F

from campaign.accounts import throttle
from campaign.accounts.models import Attempt
from campaign.campaigns.models import Campaign
from campaign.characters import ledger
from campaign.exchange.campaign_file.tables import LEFT_BEHIND, rows_file, tables
from tests.campaign.exchange.samples import exported, moved, rows, send_campaign, zipped
from tests.factories import UserFactory
from tests.game import Visitor
from tests.processes import Brink
from tests.undoing import undo_with_the_rest


def contents(members):
    """Parsed, since PostgreSQL keeps an object's keys in an order of its own."""
    found = {rows_file(table.name): rows(members, table.name) for table in tables()}
    del found["campaigns.campaign.jsonl"][0]["is_demo"]
    return members | found


def test_every_model_that_belongs_to_a_campaign_is_carried_or_knowingly_left():
    carried = {table.name for table in tables()}
    ours = {
        model._meta.label_lower
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_config.name.startswith("campaign.")
        and model._meta.app_label != "accounts"
    }
    assert ours - LEFT_BEHIND == carried


def test_the_only_columns_left_behind_are_those_that_name_a_player():
    left = [
        str(field)
        for table in tables()
        for field in table.model._meta.concrete_fields
        if field not in (*table.values, *table.links, *table.owners, *table.attachments)
        and field is not table.model._meta.auto_field
    ]
    assert set(left) == {
        "characters.Character.player",
        "characters.Entry.player",
        "casebook.Page.author",
        "browsing.FieldNote.member",
    }


def test_a_campaign_with_a_row_in_every_table_arrives_whole(played):
    sent = exported(played.storyteller)
    assert [table.name for table in tables() if not rows(sent, table.name)] == []
    arrived = moved(played.outsider, sent)
    assert contents(exported(arrived)) == contents(sent)
    original, copy = (each.campaign.entries.earliest("pk") for each in (played, arrived))
    assert (copy.created, copy.trace) == (original.created, original.trace)
    assert "bestiary.picture/1-content.webp" in sent


def test_an_undo_may_pass_through_a_sheet_that_could_not_be_saved(game, ada):
    game.storyteller.edit(ada, "person.wounds.lethal", 1)
    first = game.last_entry(ada)
    for field, wounds in (("lethal", 7), ("lethal", 0), ("aggravated", 1)):
        game.storyteller.edit(ada, f"person.wounds.{field}", wounds)
    undo_with_the_rest(game, first)
    game.storyteller.edit(ada, "person.notes", "Mending")
    sent = exported(game.storyteller)
    assert contents(exported(moved(game.outsider, sent))) == contents(sent)


def test_each_example_arrives_whole_and_reads_the_same(example):
    storyteller, _ = example
    sent = exported(storyteller)
    arrived = moved(Visitor(storyteller.campaign, UserFactory()), sent)
    assert contents(exported(arrived)) == contents(sent)
    assert not arrived.campaign.is_demo
    old, new = (each.reads("characters:log").split("Kind")[1] for each in (storyteller, arrived))
    assert new == old


def test_undo_works_after_a_move_and_leaves_the_original_alone(played, ada):
    sent = exported(played.storyteller)
    arrived = moved(played.outsider, sent)
    copy = arrived.campaign.characters.get(name="Ada")
    arrived.post("characters:undo", copy.entries.latest("pk"))
    copy = arrived.campaign.characters.get(name="Ada")
    assert copy.sheet.person.notes == ""
    assert ledger.replayed(copy) == ledger.state_of(copy)

    month = arrived.campaign.downtimes.get().months.get()
    arrived.post("characters:undo", month.entry)
    assert Campaign.objects.get(pk=arrived.campaign.pk).today == month.start
    assert exported(played.storyteller) == sent


def test_characters_wait_for_their_players_with_their_open_rolls(played):
    arrived = moved(played.outsider, exported(played.storyteller))
    assert not arrived.campaign.characters.exclude(player=None).exists()
    member = arrived.campaign.members.create(user=UserFactory())
    ben = arrived.campaign.characters.get(name="Ben")
    arrived.post("characters:hand_over", ben, player=member.pk)
    player = Visitor(arrived.campaign, member.user, member)
    assert "Deep One" not in player.reads("characters:sheet", ben)
    player.answer(ben)
    assert ben.entries.latest("pk").entity.campaign == arrived.campaign


def test_a_file_holds_nothing_of_accounts_or_of_another_campaign(played):
    played.campaign.invitations.create(token="open-sesame")
    other = moved(played.outsider, exported(played.storyteller))
    other.post("characters:note", text="Elsewhere", reader="table")
    everything = b"".join(exported(played.storyteller).values())
    assert b"open-sesame" not in everything
    assert b"Elsewhere" not in everything


@pytest.mark.parametrize(("who", "status"), [("player", 403), ("outsider", 404)])
def test_only_a_storyteller_exports_a_campaign(game, who, status):
    assert getattr(game, who).get("exchange:export_campaign").status_code == status


def test_a_double_tap_imports_once(game):
    sent = exported(game.storyteller)
    first, second = (send_campaign(game.outsider, sent, key="one page") for _ in range(2))
    assert first.status_code == second.status_code == 302
    assert game.outsider.user.memberships.count() == 1


def test_copies_of_a_campaign_are_told_apart(game):
    sent = exported(game.storyteller)
    names = [moved(game.storyteller, sent).campaign.name for _ in range(2)]
    assert names == [f"{game.campaign} (2)", f"{game.campaign} (3)"]


def test_a_file_that_was_unpacked_and_zipped_again_in_a_folder_arrives(played):
    sent = exported(played.storyteller)
    again = {f"Harbour/{name}": data for name, data in sent.items()}
    again["__MACOSX/Harbour/._campaign.json"] = b"\0\5"
    assert contents(exported(moved(played.outsider, again))) == contents(sent)


def test_the_command_brings_a_file_to_a_server_that_has_never_run(played, tmp_path):
    file = tmp_path / "large.zip"
    file.write_bytes(zipped(exported(played.storyteller)))
    brink = Brink(tmp_path / "data")
    brink.attempt("migrate")
    brink.attempt("shell", "-c", "User.objects.create_user('Ada')")
    assert "no account called Ben" in brink.attempt("importcampaign", file, "Ben").stderr
    done = brink.attempt("importcampaign", file, "ada")
    assert done.stdout == f"{played.campaign} has arrived, with Ada as its Storyteller.\n"


def test_deleting_a_campaign_offers_the_export(game):
    page = game.storyteller.get("campaigns:house_rules").content.decode()
    assert game.storyteller.url("exchange:export_campaign") in page.split("Delete this campaign")[1]


def test_too_many_imports_are_refused_unread_until_five_minutes_pass(game):
    sent = exported(game.storyteller)
    for _ in range(10):
        assert send_campaign(game.outsider, b"junk").status_code == 422
    assert send_campaign(game.outsider, sent).status_code == 429
    assert not game.outsider.user.memberships.exists()
    Attempt.objects.update(at=F("at") - throttle.WINDOW)
    assert send_campaign(game.outsider, sent).status_code == 302

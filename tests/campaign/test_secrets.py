"""Every route, as every role, in search of planted secrets and of changes that should not be."""

import io
import zipfile
from random import Random

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from campaign.campaigns import access
from campaign.campaigns.idempotency import new_idempotency_key
from sanity_rules import registry
from tests.example import Example, routes
from tests.example_casebook import PLANTED
from tests.factories import UserFactory
from tests.game import Visitor

pytestmark = pytest.mark.django_db

named = str.split

# Who gets anything from each route. A new route has to be entered here.
ANYONE = named("""
    join accounts:sign_in accounts:sign_up accounts:sign_out accounts:link server:health
    invitation_art accounts:language
""")
THE_SCREEN = named("""
    screen:display screen:scenes screen:events
    screen:art screen:portrait screen:horror screen:attachment
""")  # whoever has its link
ANY_USER = named("""
    home new_campaign import_campaign accounts:account accounts:password accounts:delete
    server:events
""")
PLAYERS = named("""
    campaigns:house_rules campaigns:rules campaigns:people campaigns:leave
    care:care care:add_limit care:pause
    bestiary:picture stage:scenes
    browsing:field_guide browsing:add_note browsing:change_note browsing:remove_note
    characters:roster characters:mine characters:create characters:sheet characters:mark
    characters:delete characters:log characters:note
    characters:ready creation:pick creation:take creation:roll creation:keep creation:name
    creation:begin creation:build creation:fill creation:claim
    play:table play:act play:edit play:preview play:answer
    play:campaign_list play:put_on_list play:remove_from_list
    play:roll_loose play:withdraw
    play:attack play:attack_odds play:favourite
    fights:type_place
    portraits:portrait portraits:edit portraits:photo portraits:upload portraits:crop
    portraits:remove portraits:art
    downtime:current downtime:board downtime:downtime downtime:report downtime:plan
    casebook:index casebook:tags casebook:deleted casebook:new casebook:create casebook:complete
    casebook:page casebook:print casebook:edit casebook:save casebook:share casebook:close
    casebook:history casebook:version casebook:restore_version casebook:delete casebook:restore
    casebook:erase casebook:attachment casebook:remove_attachment
    downtime:answer downtime:history downtime:write_diary
    exchange:print_sheet exchange:export_character
    exchange:choose_character exchange:preview_character exchange:import_character
    search:search vaults:choose vaults:export
    recaps:previously recaps:mark_read
""")
STORYTELLERS = named("""
    campaigns:delete campaigns:set_option campaigns:set_role campaigns:remove campaigns:invite
    campaigns:revoke
    care:remove_limit care:mark_read care:resume
    bestiary:reveal bestiary:describe browsing:index browsing:entry
    characters:approve characters:retire characters:hand_over characters:undo_page
    characters:undo characters:undo_only characters:send_back creation:offer
    fights:new fights:place fights:change fights:copy fights:roll fights:hide fights:reveal
    fights:remove fights:foe fights:face fights:health fights:order fights:begin fights:roll_again
    fights:end fights:give_turn fights:take_out fights:set_place
    forecast:planner forecast:add_encounter forecast:add_award forecast:move forecast:remove
    forecast:remove_called forecast:advice
    portraits:edit_art portraits:art_photo portraits:upload_art portraits:crop_art
    portraits:remove_art
    play:roll_form play:call_roll play:roll_again
    play:foe_attack play:foe_attack_odds
    play:call_form play:call play:call_planned play:answer_call play:rule_on play:next_turn
    play:end_scene play:set_date play:begin_session play:end_session play:end_story
    admin:bestiary_entity_changelist admin:bestiary_entity_add admin:bestiary_entity_change
    admin:restore admin:spreadsheets admin:preview admin:export
    downtime:open downtime:revise downtime:end_early downtime:penalty downtime:resolve
    downtime:offer_tome downtime:include
    casebook:show casebook:take_back casebook:clues casebook:character casebook:hand_back
    guidance:cards guidance:edit guidance:save guidance:erase guidance:set_listed
    exchange:print_party exchange:export_campaign
    recaps:draft recaps:publish prep:beside prep:pin prep:unpin_all prep:send_to_odds
    vaults:upload vaults:report vaults:confirm
    screen:controls screen:make screen:replace screen:revoke screen:clear screen:set_staging
    screen:put_up screen:play
    discord:settings discord:connect discord:test discord:choose discord:disconnect
""")
ITS_STARTER = ["jobs:job", "jobs:download"]
THE_OWNER = ["accounts:people", "accounts:set_sign_up", "accounts:issue_reset"]


@pytest.fixture(autouse=True)
def same_dice_every_time(monkeypatch):
    monkeypatch.setattr(access, "SERVER_DICE", Random(13))


def secrets_of(example):
    horror = example.horror
    keys = [horror.key, example.hidden_foe.key, *example.casebook.keys]
    return ["SECRET", str(horror.pk), example.invitation.token, *keys]


def every_field(example):
    """A form that names the example's secrets in every field that takes an id."""
    hidden = [example.theirs.pk, example.npc.pk]
    prompt = example.theirs.prompts.earliest("pk")
    return {
        **dict.fromkeys(("entity", "horror", "_selected_action", "form-0-id"), example.horror.pk),
        **dict.fromkeys(("character", "reader", "carer", "target"), example.npc.pk),
        **dict.fromkeys(("characters", "forced", "held_out"), hidden),
        "action": example.campaign.system.encounter.id,
        "player": example.other.member.pk,
        "campaign": example.campaign.pk,
        **dict.fromkeys(("foe", "fighter"), example.hidden_foe.key),
        "call": prompt.call,
        "stage": prompt.stage,
        "q": "-horror",
        "name": "Anyone",
        "text": "Anything",
        "word": "cancel",
    }


def contents(response):
    body = b"".join(response) + str(response.headers).encode()
    if body.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            body = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    return body.decode(errors="replace")


def visits(client, addresses, form, after_writing=lambda: None):
    """Each address by GET and by POST, with whatever that changed rolled back."""
    for name, address in addresses:
        for method in (client.get, client.post):
            writes = []

            def note_writes(execute, sql, *rest, writes=writes):
                writes.append(sql.startswith(("INSERT", "UPDATE", "DELETE")))
                return execute(sql, *rest)

            cookies = client.cookies.copy()
            with transaction.atomic(), connection.execute_wrapper(note_writes):
                response = method(address, form, headers={"Brink-Key": new_idempotency_key()})
                body = contents(response)
                if any(writes) and response.status_code < 400:
                    after_writing()
                transaction.set_rollback(True)
            client.cookies.update(cookies)
            if response.status_code != 405:
                yield name, response, body


def rows_of(campaign):
    """All that a campaign has stored, but for its log, which any change would add to."""
    tables = [
        model.objects.filter(campaign=campaign)
        for model in apps.get_models()
        if hasattr(model, "campaign_id") and model.__name__ != "Entry"
    ]
    return [campaign.entries.count(), *(list(table.order_by("pk").values()) for table in tables)]


def test_every_route_is_entered_here():
    entered = [*ANYONE, *ANY_USER, *PLAYERS, *STORYTELLERS, *ITS_STARTER, *THE_OWNER]
    assert sorted(name for name, _ in routes()) == sorted(entered + THE_SCREEN)


def test_the_storyteller_finds_every_secret():
    example = Example("sanity")
    example.storyteller.edit(example.mine, f"mind.tallies.{example.horror.key}", 1)
    found = visits(example.storyteller.client, example.addresses(), {})
    everything = "".join(body for _, _, body in found)
    places = ("horror-name", "horror-form", "horror-notes", "horror-description", "picture")
    places += ("attacker", "foe-attack")
    places += ("card-line", "npc-portrait", "their-photo", "art-photo")
    places += (*PLANTED, "unpublished-recap", "recap-notes")
    places += ("npc", "own-note", "private-note", "sheet-notes", "reason", "foe-alias", "foe-roll")
    places += ("dice", "own-dice", "spy")
    for secret in (*secrets_of(example), *(f"SECRET-{place}" for place in places)):
        assert secret in everything
    assert example.webhook.token not in everything  # Not even a Storyteller is shown it again.


@pytest.mark.parametrize("system", registry.KEYS)
def test_a_player_finds_none(system):
    example = Example(system)
    for form in ({}, every_field(example)):
        for name, response, body in visits(example.player.client, example.addresses(), form):
            assert [secret for secret in secrets_of(example) if secret in body] == [], name
            if name not in THE_SCREEN:
                assert example.screen.token not in body.replace("-", ""), name
            if name in STORYTELLERS + THE_OWNER:
                assert response.status_code in (403, 404), name


@pytest.mark.parametrize("system", ["sanity", "warp"])
def test_a_players_search_finds_none(system):
    """Each query finds a secret for the Storyteller. The last two find something for the player."""
    example = Example(system)
    planted = ("secret", "secret page", "secret horror", "secret npc", "secret note", "reason")
    for query in (*planted, "letter", example.mine.name):
        told = contents(example.storyteller.get("search:search", q=query))
        assert "SECRET" in told, query
        for place in ("", "characters", "casebook", "horrors", "log"):
            body = contents(example.player.get("search:search", q=query, **{"in": place}))
            assert [secret for secret in secrets_of(example) if secret in body] == [], query
            if query in planted[:-1]:
                assert "Nothing was found" in body, query


def test_open_sheets_open_nothing_else():
    example = Example("sanity")
    example.storyteller.post("campaigns:set_option", field="open_sheets", value="true")
    everything = "".join(
        body for *_, body in visits(example.player.client, example.addresses(), {})
    )
    assert "SECRET-sheet-notes" in everything
    rest = everything.replace("SECRET-sheet-notes", "")
    assert [secret for secret in secrets_of(example) if secret in rest] == []


@pytest.mark.parametrize("system", registry.KEYS)
def test_the_screen_finds_none_and_changes_nothing(system):
    """Even in a Storyteller's browser, with open sheets, and with every page and result put up."""
    example = Example(system)
    storyteller, casebook = example.storyteller, example.casebook
    addresses = [each for each in example.addresses() if each[0] in THE_SCREEN]
    form = every_field(example) | {"until": "9"}

    def crawl():
        found = list(visits(storyteller.client, addresses, form, pytest.fail))
        for name, response, body in found:
            assert [secret for secret in secrets_of(example) if secret in body] == [], name
            assert response.request["REQUEST_METHOD"] == "GET", name
        return "".join(body for *_, body in found)

    for open_sheets in ("false", "true"):
        storyteller.post("campaigns:set_option", field="open_sheets", value=open_sheets)
        for entry in example.campaign.entries.filter(entity=example.horror):
            storyteller.send("screen:play", entry, tell_table="true")
        storyteller.post("screen:put_up", casebook.shown.key)
        everything = crawl()
        assert 'class="scene"' in everything
        assert "look-letter" in everything
    for page in example.campaign.pages.exclude(readers="table"):
        example.screen.page = page
        example.screen.save(update_fields=["page"])
        assert "SECRET" not in contents(Client().get(dict(addresses)["screen:display"]))


def test_the_screens_link_opens_nothing_else():
    ours, theirs = Example("sanity"), Example("sanity", mark="Their own")
    client, link = Client(), [theirs.screen.grouped_token]
    client.get(dict(theirs.addresses())["screen:display"])
    for name, response, body in visits(client, ours.addresses(screen_token=link), {}):
        assert "SECRET" not in body, name
        if name in ("screen:portrait", "screen:horror", "screen:attachment"):
            assert response.status_code == 404, name
        elif name not in ANYONE + THE_SCREEN:
            assert response.url.startswith("/sign-in/"), name


@pytest.mark.parametrize("role", ["signed out", "outsider", "removed"])
def test_a_stranger_gets_nothing(role):
    example = Example("sanity")
    client = Client()
    if role == "outsider":
        client = Visitor(example.campaign, UserFactory()).client
    elif role == "removed":
        client = example.player.client
        example.player.member.delete()
    addresses = example.addresses(screen_token=["wrong"])
    for name, response, body in visits(client, addresses, every_field(example)):
        assert "SECRET" not in body, name
        if name in THE_SCREEN:
            assert response.status_code == (204 if name == "screen:events" else 404), name
        elif role == "signed out" and name not in ANYONE:
            assert response.url.startswith("/sign-in/"), name
        elif name not in ANYONE + ANY_USER:
            assert response.status_code == 404, name


def test_another_campaigns_storyteller_reaches_nothing_with_its_ids():
    ours, theirs = Example("sanity"), Example("sanity", mark="Their own")
    before = rows_of(ours.campaign)

    def ours_is_untouched():
        assert rows_of(ours.campaign) == before

    client, form = theirs.storyteller.client, every_field(ours)
    in_fields = visits(client, theirs.addresses(), form, ours_is_untouched)
    assert [name for name, _, body in in_fields if "SECRET" in body] == []

    own_addresses = set(theirs.addresses())
    mixed = [*ours.addresses(), *ours.addresses(campaign_id=[theirs.campaign.pk])]
    foreign = [address for address in mixed if address not in own_addresses]
    foreign = [(name, address) for name, address in foreign if name not in THE_SCREEN]
    for name, response, body in visits(client, foreign, form, ours_is_untouched):
        assert "SECRET" not in body, name
        if name.startswith("fights:") and response.status_code == 422:
            assert "That foe is no longer on the table." in body, name
            continue
        # A button for a prompt that has gone does nothing, and streams are checked elsewhere.
        if name not in (
            "play:answer",
            "play:withdraw",
            "play:rule_on",
            "server:events",
            "casebook:close",
        ):
            assert response.status_code == 404, name

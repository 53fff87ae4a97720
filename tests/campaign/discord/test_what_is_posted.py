"""What reaches the channel, and what never does."""

from datetime import date
from io import BytesIO

import pytest
from django.db import transaction
from django.utils import translation
from PIL import Image

from campaign.bestiary.models import Entity
from campaign.campaigns.models import Campaign
from campaign.casebook import attachments, showing
from campaign.casebook.content import Content
from campaign.casebook.deletion import delete_page, erase_page, restore_page
from campaign.casebook.saving import new_page, save_page
from campaign.discord import connecting
from campaign.discord.address import parse
from campaign.discord.models import Post
from campaign.downtime import planning
from campaign.downtime.schedule import Schedule
from campaign.recaps import drafting
from sanity_rules import registry
from tests.campaign.discord.conftest import drain, roll
from tests.campaign.test_query_counts import queries_of
from tests.example import Example
from tests.game import mortal


def posted(channel):
    drain()
    return channel.texts


def undo(game, entry):
    game.storyteller.post("characters:undo", entry)
    entry.refresh_from_db()
    assert entry.undone
    return game.campaign.entries.filter(reverses=entry).latest("pk")


def write(game, title="A letter", text="Come at dusk.", page=None):
    with game.locked() as seat:
        page = seat.campaign.pages.get(pk=page.pk) if page else new_page(seat)
        return save_page(seat, page, Content(title, "handout", text, "SECRET notes"))


def on_page(game, change, page, *args):
    with game.locked() as seat:
        change(seat, seat.campaign.pages.get(pk=page.pk), *args)


def test_a_roll_is_posted_with_its_dice_and_no_mention_or_preview(game, channel):
    ada = game.character("@everyone *Ada*", mortal(), game.player)
    game.dice.load([7, 9])
    game.player.act(ada, "sanity.ordinary_roll", attribute="Wits")
    [text] = posted(channel)
    assert "@everyone *Ada*" in text
    assert "[7 9]" in text
    [request] = channel.received
    assert "@\u200beveryone \\*Ada\\*" in request.payload["content"]
    assert request.payload["allowed_mentions"] == {"parse": []}
    assert request.payload["flags"] == 4
    assert request.query == {"wait": "true"}


def test_an_undo_removes_a_roll_and_a_redo_posts_it_again(game, channel):
    entry = roll(game, "Luck")
    [text] = posted(channel)
    reversal = undo(game, entry)
    assert posted(channel) == []
    undo(game, reversal)
    assert posted(channel) == [text]


def test_a_roll_that_is_undone_before_it_is_sent_is_sent_only_if_redone(game, channel):
    reversal = undo(game, roll(game))
    drain()
    assert channel.received == []
    undo(game, reversal)
    assert len(posted(channel)) == 1


def test_what_came_before_the_connection_is_never_posted(game, discord):
    entry, channel = roll(game), discord.channel()
    game.storyteller.post("discord:connect", address=channel.address)
    undo(game, undo(game, entry))
    assert posted(channel) == ["This is a test. Brink will post here for The Harbour Lights."]


def test_a_change_that_is_rolled_back_leaves_no_row(game, channel):
    with transaction.atomic():
        roll(game)
        assert Post.objects.count() == 1
        transaction.set_rollback(True)
    assert not Post.objects.exists()


def test_a_calls_results_share_one_message_which_undo_edits(game, channel, ada, ben):
    game.dice.is_free = True
    horror = game.horror("SECRET Deep One", alias="A wet shape", factor="0/1")
    game.call(horror, ada, ben, audience="table")
    assert posted(channel) == []
    game.player.answer(ada)
    drain()
    game.other.answer(ben)
    [text] = posted(channel)
    assert text.count("A wet shape") == 1
    assert text.index("Ada") < text.index("Ben")
    assert "SECRET" not in text
    undo(game, game.last_entry(ben))
    [text] = posted(channel)
    assert "Ada" in text
    assert "Ben" not in text
    undo(game, game.last_entry(ada))
    assert posted(channel) == []
    assert channel.methods == ["POST", "PATCH", "PATCH", "DELETE"]
    assert channel.received[1].payload["allowed_mentions"] == {"parse": []}


def test_a_called_roll_is_announced_and_then_summed_up(game, channel, ada, ben):
    game.storyteller.post("play:call_roll", traits="Wits", audience="table")
    heading = game.last_entry()
    [text] = posted(channel)
    assert "Rolled: 0 of 2." in text
    game.dice.load([7, 9])
    game.player.answer(ada)
    [text] = posted(channel)
    assert "Rolled: 1 of 2." in text
    assert "Ada: " in text
    undo(game, heading)
    assert posted(channel) == []


def test_a_large_call_still_fits_one_message(game, channel):
    game.dice.is_free = True
    party = [game.character(f"{number} {'*' * 90}", mortal()) for number in range(12)]
    game.call(game.horror(factor="0/1"), *party, audience="table", now="true")
    [text] = posted(channel)
    assert text.endswith("The rest is in Brink.")


def test_private_and_secret_rolls_cause_no_request(game, channel, ada, deep_one):
    game.dice.is_free = True
    roll(game, private="true")
    game.storyteller.post("play:roll_loose", dice="2d6", private="true")
    game.storyteller.post("play:call_roll", traits="Wits", audience="storyteller")
    game.call(deep_one, ada, now="true")  # Sheets are closed.
    game.storyteller.post("characters:note", text="A note for all", reader="table")
    assert not Post.objects.exists()


def test_what_may_be_known_is_decided_as_it_is_sent(game, channel, ada):
    game.dice.is_free = True
    game.storyteller.post("campaigns:set_option", field="open_sheets", value="true")
    horror = game.horror("Deep One", alias="A wet shape", factor="0/1", revealed=True)
    game.call(horror, ada, now="true")
    Entity.objects.update(revealed=False)
    [text] = posted(channel)
    assert text.startswith("A wet shape\n")
    game.call(game.horror("Ghoul", factor="0/1"), ada, now="true")
    game.storyteller.post("campaigns:set_option", field="open_sheets", value="false")
    assert posted(channel) == [text]


def test_a_result_that_the_table_is_told_of_later_is_posted_alone(game, channel, ada, ben):
    game.dice.is_free = True
    game.call(game.horror(factor="0/1"), ada, ben, now="true")
    game.storyteller.post("screen:make")
    game.storyteller.post("screen:play", game.last_entry(ada), tell_table="true")
    [text] = posted(channel)
    assert "Ada" in text
    assert "Ben" not in text


def test_a_held_result_waits_for_the_storytellers_word(game, channel, ada):
    game.dice.is_free = True
    game.storyteller.edit(ada, "mind.current", 1)
    game.call(game.horror(factor="0/9+9"), ada, audience="table", now="true")
    assert ada.prompts.get().state == "held"
    assert posted(channel) == []
    game.storyteller.rule_on(ada, "spare")
    assert len(posted(channel)) == 1


@pytest.mark.django_db
@pytest.mark.parametrize("system", registry.KEYS)
def test_no_planted_secret_is_posted(system, discord, monkeypatch):
    channel, plant = discord.channel(), Example._plant

    def connect_and_plant(example, mark):
        Campaign.objects.update(is_demo=False, open_sheets=True)
        example.storyteller.post("discord:connect", address=channel.address)
        plant(example, mark)

    monkeypatch.setattr(Example, "_plant", connect_and_plant)
    monkeypatch.setattr(Example, "_plant_webhook", lambda *arguments: None)
    example = Example(system)
    everything = "\n".join(posted(channel))
    assert example.horror.known_as in everything
    assert "The wet night" in everything
    assert "SECRET" not in repr([(each.payload, each.files) for each in channel.received])


@pytest.mark.django_db
def test_an_example_campaign_cannot_be_connected(discord):
    example = Example("warp")
    refusal = example.storyteller.refusal("discord:connect", address=discord.channel().address)
    assert "An example campaign" in refusal
    assert not Post.objects.exists()


def test_only_the_chosen_kinds_are_posted(game, channel, ada):
    game.dice.is_free = True
    roll(game, "Before")
    game.storyteller.post("discord:choose", field="rolls", value="false")
    roll(game, "After")
    game.call(game.horror(factor="0/1"), ada, audience="table", now="true")
    [text] = posted(channel)
    assert "Ada" in text
    game.storyteller.post("discord:choose", field="calls", value="false")
    undo(game, game.last_entry(ada))
    assert posted(channel) == []


def test_a_handout_follows_its_page(game, channel, ada):
    write(game, "SECRET place")
    page = write(game, text="Come to [[SECRET place]] at **dusk**. %%SECRET%%")
    on_page(game, showing.show, page, [ada])
    assert posted(channel) == []
    on_page(game, showing.show, page)
    assert posted(channel) == ["A letter\n\nCome to … at dusk."]
    on_page(game, showing.show, page)
    write(game, text="Come at dawn.", page=page)
    assert posted(channel) == ["A letter\n\nCome at dawn."]
    on_page(game, showing.take_back, page)
    assert posted(channel) == []
    undo(game, game.last_entry())
    assert len(posted(channel)) == 1
    on_page(game, delete_page, page)
    assert posted(channel) == []
    on_page(game, restore_page, page)
    assert len(posted(channel)) == 1
    on_page(game, delete_page, page)
    erase_page(page)
    assert posted(channel) == []


def test_a_handout_taken_back_in_time_is_never_sent(game, channel):
    page = write(game)
    on_page(game, showing.show, page)
    on_page(game, showing.take_back, page)
    drain()
    assert channel.received == []


def test_a_handouts_pictures_go_with_it_without_their_names(game, channel):
    page = write(game)
    with game.locked() as seat:
        for name, colour in (("SECRET map.webp", "red"), ("unused.webp", "blue")):
            Image.new("RGB", (8, 8), colour).save(saved := BytesIO(), "WEBP")
            attachments.attach(seat, name, attachments.prepare(saved.getvalue()), page)
    write(game, text="![[SECRET map.webp]]", page=page)
    on_page(game, showing.show, page)
    drain()
    [request] = channel.received
    assert request.files == {"files[0]": bytes(page.attachments.earliest("pk").content)}
    assert "SECRET" not in repr(request.payload)
    write(game, text="It is gone.", page=page)
    drain()
    assert channel.received[-1].payload["attachments"] == []


def test_a_long_page_takes_several_messages_and_gives_them_up(game, channel):
    page = write(game, text="\n\n".join(f"{number} {'fog ' * 200}" for number in range(5)))
    on_page(game, showing.show, page)
    assert "".join(posted(channel)).count("fog") == 1000
    assert len(channel.texts) == 3
    write(game, page=page)
    assert posted(channel) == ["A letter\n\nCome at dusk."]


def test_a_recap_is_posted_once_it_is_published(game, channel):
    game.storyteller.post("discord:choose", field="handouts", value="false")
    game.storyteller.post("play:begin_session")
    game.storyteller.post("play:end_session")
    page = write(game, "Game session 1", "It rained.", game.campaign.pages.get(session=1))
    assert posted(channel) == []
    on_page(game, drafting.publish, page)
    assert posted(channel) == ["Game session 1\n\nIt rained."]


def test_a_downtimes_opening_and_close(game, channel, ada):
    game.dice.is_free = True
    with game.locked() as seat:
        downtime = planning.open_downtime(seat, planning.Terms(date(1926, 3, 3), 2))
    opening = "A downtime opens: 3 March to 3 May 1926. Make your plans."
    game.storyteller.post("downtime:resolve", downtime, month=1)
    assert posted(channel) == [opening]
    game.storyteller.post("downtime:resolve", downtime, month=2)
    assert posted(channel) == [opening, "The downtime is over: 3 March to 3 May 1926."]
    undo(game, downtime.months.get(number=2).entry)
    assert posted(channel) == [opening]
    game.storyteller.post("downtime:end_early", downtime)
    assert posted(channel) == [
        "The downtime has new dates: 3 March to 3 April 1926.",
        "The downtime is over: 3 March to 3 April 1926.",
    ]


def test_a_downtime_that_is_called_off_is_removed(game, channel):
    with game.locked() as seat:
        downtime = planning.open_downtime(seat, planning.Terms(date(1926, 3, 3), 2))
    assert len(posted(channel)) == 1
    with game.locked() as seat:
        planning.end_early(Schedule(seat, downtime))
    assert posted(channel) == []


def test_the_channel_has_the_language_of_whoever_connected_it(game, discord):
    channel = discord.channel()
    with translation.override("de"), game.locked() as seat:
        connecting.connect(seat, parse(channel.address))
    with game.locked() as seat:
        downtime = planning.open_downtime(seat, planning.Terms(date(1926, 3, 3), 2))
    assert "3. Mai 1926" in posted(channel)[-1]
    assert "not one of" in game.storyteller.refusal("discord:choose", field="language", value="xx")
    game.storyteller.post("discord:choose", field="language", value="fr")
    game.storyteller.post("downtime:revise", downtime, start="3 March 1926", length=3)
    assert "3 juin 1926" in posted(channel)[-1]


def test_a_connection_costs_a_public_roll_two_queries_and_a_private_one_none(game, discord):
    def queries():
        send = game.player.send
        return [
            queries_of(lambda each=each: send("play:roll_loose", dice="1d6", own_faces=4, **each))
            for each in ({}, {"private": "true"})
        ]

    public, private = queries()
    game.storyteller.post("discord:connect", address=discord.channel().address)
    assert queries() == [public + 2, private]

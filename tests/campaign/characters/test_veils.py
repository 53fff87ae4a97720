"""What a veil and a hidden Sanity keep back, beyond names: dice, difficulties and numbers."""

import re

import pytest

from campaign.campaigns.models import Campaign
from tests.game import mortal, text_of

THROWS = ([3, 3, 3, 3, 3, 2, 2], [9, 9, 2, 2, 2, 2], [8, 4])


def face(game, character, horror, *throws):
    game.dice.load(*throws)
    game.call(horror, character, now="true")


def pages(visitor, character):
    routes = [
        ("play:table",),
        ("characters:log",),
        ("characters:sheet", character),
        ("downtime:history", character),
    ]
    html = "".join(visitor.get(*route).content.decode() for route in routes)
    return re.sub(r'data-(csrf|key|cue)="\w+"|(entry|history)-\d+', "", html)


def test_a_veil_leaves_the_first_faces_bare_and_shows_the_wits_dice(game, ada, deep_one):
    face(game, ada, deep_one, *THROWS)
    assert (
        "something dreadful Ada fails, and loses 2 Sanity. Ada understands, and is Shaken: "
        "\N{MINUS SIGN}2 dice for 1 turn. Sanity 5. Step 1, Sanity: 7 dice 3 3 3 3 3 2 2 "
        "Step 3, Wits: 2 dice at difficulty 6: 1 success 8 4 3 March"
    ) in game.player.reads("characters:log")
    marks = re.findall(r'class="die d10 (\w+)', pages(game.player, ada))
    assert marks == [*["plain"] * 7, "hit", "miss"] * 3
    game.storyteller.post("bestiary:reveal", deep_one, revealed="true")
    assert "Step 2, the horror: 6 dice at difficulty 7" in game.player.reads("characters:log")
    assert "Deep One 1/6" in game.player.reads("browsing:field_guide")


def test_two_veiled_horrors_with_one_effect_look_alike(game, ada, deep_one):
    other = game.horror("Ghost", factor="0/4", kind="situation")
    seen = []
    for horror, loss in ((deep_one, THROWS[1]), (other, [7, 7, 3, 3])):
        game.call(horror, ada)
        asked = game.player.reads("characters:sheet", ada)
        game.dice.load(THROWS[0], loss, THROWS[2])
        game.player.answer(ada)
        seen.append((asked, pages(game.player, ada)))
        entry = game.last_entry(ada)
        game.storyteller.post("characters:undo", entry)
        ada.entries.filter(pk__gte=entry.pk).delete()
    assert seen[0] == seen[1]


def test_lores_dice_stay_hidden_since_they_would_tell_of_the_mythos(game, ada, deep_one):
    game.storyteller.edit(ada, "person.abilities.Mythos Lore", 1)
    ghost = game.horror("Ghost", factor="1/6")
    seen = []
    for horror, wits in ((deep_one, [8, 4, 9]), (ghost, [8, 4])):
        face(game, ada, horror, *THROWS[:2], wits)
        seen.append(pages(game.player, ada))
        log = game.player.reads("characters:log")
        assert "Wits: 2 dice, and unseen any that Lore adds 8 4 3 March" in log
        entry = game.last_entry(ada)
        game.storyteller.post("characters:undo", entry)
        ada.entries.filter(pk__gte=entry.pk).delete()
    assert seen[0] == seen[1]


def test_an_older_wits_roll_stays_hidden_as_it_may_hold_lores_dice(game, ada, deep_one):
    face(game, ada, deep_one, *THROWS)
    entry = game.last_entry(ada)
    entry.trace[2]["step"] = "sanity.understand"
    entry.save()
    assert "Step 3" not in game.player.reads("characters:log")
    assert "Step 3, Wits: 2 dice at difficulty 6" in game.storyteller.reads("characters:log")


def test_other_players_see_ordinary_rolls_and_no_more(game, ada, deep_one):
    face(game, ada, deep_one, *THROWS)
    game.dice.load([8, 8])
    game.player.act(ada, "sanity.ordinary_roll", attribute="Wits", extra=2)
    game.dice.load([8])
    game.player.act(ada, "sanity.ordinary_roll", attribute="Strength", extra=2, audience="player")
    seen = game.other.reads("characters:log", character=ada.pk)
    assert "Ada scores 2 successes" in seen
    assert not any(secret in seen for secret in ("Shaken", "dreadful", "Strength"))
    assert game.other.get("characters:sheet", ada).status_code == 404
    Campaign.objects.update(open_sheets=True)
    seen = game.other.reads("characters:log")
    assert "Ada fails, and loses 2 Sanity" in seen
    assert "Strength" not in seen


def test_a_roll_for_the_storyteller_alone(game, ada):
    game.dice.load([8, 8])
    game.storyteller.act(ada, "sanity.ordinary_roll", attribute="Wits", audience="storyteller")
    game.call(game.horror(factor="0/2"), ada, audience="storyteller")
    assert not re.search("scores|Sanity Roll for", game.player.reads("characters:sheet", ada))


def test_hidden_sanity_is_the_same_page_for_neighbouring_values(game):
    """A whole evening at Sanity 9 and at Sanity 10 differs in nothing that the player receives."""
    game.set_options(hidden_sanity=True)
    horror = game.horror(factor="0/4", revealed=True)
    seen = []
    for current in (9, 10):
        character = game.character("Ada", mortal(10), game.player)
        game.storyteller.edit(character, "mind.current", current)
        game.call(horror, character)
        asked = game.player.reads("characters:sheet", character)
        game.dice.load([2] * current, [10, 2, 2, 2], [2, 2])
        told = text_of(game.player.answer(character))
        game.dice.load([1, 10])
        game.call(None, character, action="sanity.gain_roll", dice=2, now="true")
        pages_read = [
            game.player.reads(route, character)
            for route in ("characters:sheet", "downtime:history", "exchange:print_sheet")
        ]
        seen.append((asked, told, game.player.reads("characters:log"), pages_read))
        character.delete()
    assert seen[0] == seen[1]
    assert "Steady enough." in seen[0][0]
    assert "Ada fails, and is worn down" in seen[0][1]


@pytest.mark.parametrize(("hidden", "revealed"), [(False, True), (True, False)])
def test_visibility_changes_no_outcome(game, ada, hidden, revealed):
    game.set_options(hidden_sanity=hidden)
    face(game, ada, game.horror(factor="1/6", revealed=revealed), *THROWS)
    mind = game.sheet(ada).mind
    assert (mind.current, mind.shaken_penalty) == (5, 2)

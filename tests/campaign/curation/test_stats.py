"""A foe's stats: as people type them, in the admin, and through spreadsheets."""

import pytest

from campaign.bestiary import stats
from campaign.words.refusals import explain
from sanity_rules import registry
from sanity_rules.errors import RuleError
from tests.campaign.curation.curator import CHANGE, Curator
from tests.game import Game, text_of

RATINGS = {
    "sanity": {"factor": "1/4"},
    "stress": {"damage": "2d6"},
    "warhawks": {"stress": 4},
    "warp": {"dice": 3},
}
FULL = {
    "sanity": {
        **{"initiative": "6", "soak": "3", "soaks": "lethal", "health": "9"},
        "attacks": "Claws 7, damage 6 lethal; Colt .45 5, damage 4 lethal, gun, difficulty 7",
        "rolls": "Stealth 6; Perception + Alertness 5",
    },
    "stress": {
        **{"initiative": "-1", "armor_class": "13"},
        "defences": "resistant cold, fire; vulnerable fire; immune poison",
        "attacks": "Claw +5, 2d6+3 slashing plus 1d4 psychic",
        "rolls": "Stealth +4; Wisdom save -1",
    },
    "warhawks": {"wounds": "3", "attacks": "Rifle 3, damage 2d6+1; Fist 2, damage 1d6"},
    "warp": {"hit_points": "21", "attacks": "Claws 4, x2", "rolls": "Lurk 4"},
}


@pytest.mark.parametrize(
    ("key", "column", "typed", "spelled"),
    [
        ("sanity", "health", " 9.0 ", "9"),
        ("sanity", "health", "9E+00", "9"),
        ("sanity", "health", "\uff19 levels", "9"),
        ("sanity", "soaks", "Bashing, lethal and agg", "aggravated"),
        ("sanity", "attacks", "Claws: 7 dice, 6L", "Claws 7, damage 6 lethal"),
        ("sanity", "attacks", "Bite (5) damage 7, agg.", "Bite 5, damage 7 aggravated"),
        ("sanity", "attacks", "Colt 45 6, 4\r\n\r\n", "Colt 45 6, damage 4 bashing"),
        (
            "sanity",
            "rolls",
            "Hide\xa06, Wits + Law 4\nRun: 2;",
            "Hide 6; Wits + Law 4; Run 2",
        ),
        ("stress", "initiative", "\N{MINUS SIGN}1", "-1"),
        ("stress", "hit_points", "45 (6d10 + 12)", "45"),
        ("stress", "attacks", "Claw. +5 to hit, 10 (2d6 + 3) Slashing", "Claw +5, 2d6+3 slashing"),
        ("stress", "rolls", "Stealth+4, Insight \N{EN DASH}1", "Stealth +4; Insight -1"),
        ("stress", "defences", "Immune to fire and acid damage", "immune acid, fire"),
        ("warhawks", "attacks", "Knife 2, D6 + 1", "Knife 2, damage 1d6+1"),
        ("warp", "attacks", "Fist 3; Axe 4 x3", "Fist 3, x1; Axe 4, x3"),
    ],
)
def test_a_cell_is_read_as_people_type_it(key, column, typed, spelled):
    assert stats.text_of(registry.system(key), {column: typed}) == f"{column}: {spelled}"


@pytest.mark.parametrize(
    ("key", "column", "typed", "cause"),
    [
        ("sanity", "health", "lots", "“lots” cannot be read. Write it like this: 7"),
        ("sanity", "health", "0", "Health levels must be at least 1."),
        ("sanity", "soaks", "3", "Write it like this: bashing"),
        ("sanity", "attacks", "Claws 7", "like this: Claws 7, damage 6 lethal"),
        ("sanity", "attacks", "Claws 7, 6 lethal, Bite 5, 7 lethal", "cannot be read"),
        ("sanity", "attacks", "Claws 7, 6, 5", "cannot be read"),
        ("sanity", "rolls", "Hide 3; " * 21, "20 items at most"),
        ("sanity", "rolls", "Hide 3" + " " * 3000, "over 3,000 characters"),
        ("stress", "defences", "immune fier", "fier"),
        ("stress", "attacks", "Claw +5, 2d6 slushing", "slashing"),
        ("warhawks", "attacks", "Rifle 3, 2d8", "like this: Rifle 3, damage 2d6+1"),
    ],
)
def test_a_wrong_cell_says_why(key, column, typed, cause):
    with pytest.raises(RuleError) as refused:
        stats.text_of(registry.system(key), {column: typed})
    assert cause in explain(refused.value)


@pytest.mark.parametrize("key", registry.KEYS)
def test_every_example_can_be_typed(key):
    system = registry.system(key)
    examples = {column: stats.example(system, column) for column in stats.columns(system)}
    assert stats.cells_of(stats.text_of(system, examples)) == examples


@pytest.mark.django_db
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize("key", FULL)
def test_stats_go_from_the_admin_through_a_spreadsheet(monkeypatch, key, extension):
    ours, theirs = Game(monkeypatch, key), Game(monkeypatch, key)
    ghoul, curator = ours.horror("Ghoul", **RATINGS[key]), Curator(ours.storyteller)
    curator.change(ghoul, **FULL[key])
    assert stats.cells_of(ghoul.stats) == FULL[key]

    other = Curator(theirs.storyteller)
    preview = other.preview(curator.export(extension), f"horrors.{extension}")
    assert FULL[key]["attacks"] in text_of(preview)
    other.submit(preview)
    assert theirs.campaign.entities.get(name="Ghoul").stats == ghoul.stats


@pytest.mark.django_db
def test_a_wrong_stat_is_marked_and_nothing_typed_is_lost(game, curator):
    ghoul = game.horror("Ghoul", factor="1/4")
    reply = curator.submit(game.storyteller.get(CHANGE, ghoul), health="9", attacks="Claws")
    assert "Write it like this" in text_of(reply)
    assert 'id="id_attacks_error"' in reply.content.decode()
    assert 'name="health" value="9"' in reply.content.decode()


@pytest.mark.django_db
def test_an_old_page_keeps_a_stat_that_was_changed_since(game, curator):
    ghoul = game.horror("Ghoul", factor="1/4", stats="health: 5\nrolls: Hide 3; Run 2")
    old_page = game.storyteller.get(CHANGE, ghoul)
    curator.change(ghoul, health="9", rolls="Hide 4")
    curator.submit(old_page, soak="4")
    ghoul.refresh_from_db()
    assert ghoul.stats == "soak: 4\nhealth: 9\nrolls: Hide 4"


@pytest.mark.django_db
def test_a_file_changes_only_the_stats_that_it_has_columns_for(game, curator):
    ghoul = game.horror("Ghoul", factor="1/4", stats="dodge: 5\nsoak: 4\nhealth: 5")
    wrong = text_of(curator.preview(b"Name,Armor\nGhoul,thick\n"))
    assert "Row 2, Armor" in wrong
    assert "“thick” cannot be read" in wrong
    curator.submit(curator.preview(b"Name,Health levels,Dodge\nGhoul,8,\n"))
    ghoul.refresh_from_db()
    assert ghoul.stats == "soak: 4\nhealth: 8"

import pytest

from campaign.upgrades.character_kinds import CharacterKinds
from campaign.upgrades.lost_for_good import LostForGood
from campaign.upgrades.upgrade import Context

SANITY = Context("sanity", {}, {})


@pytest.mark.parametrize(
    ("text", "kind", "label"),
    [
        ("Mortal", "Mortal", None),
        ("", "Mortal", None),
        ("vampire", "Vampire", None),
        ("Psychic", "Mortal", "Psychic"),
        ("Vampire hunter", "Mortal", "Vampire hunter"),
        ("Vampire (Brujah)", "Vampire", "Vampire (Brujah)"),
        ("A vampire's ghoul", "Ghoul", "A vampire's ghoul"),
        ("Sluagh", "Changeling", "Sluagh"),
        ("Garou", "Werewolf", "Garou"),
        ("Image consultant", "Mortal", "Image consultant"),
    ],
)
def test_a_kind_in_words_becomes_a_choice_and_keeps_its_words(text, kind, label):
    person = {"kind": text}
    CharacterKinds().sheet({"person": person}, SANITY)
    assert (person["kind"], person.get("kind_label")) == (kind, label)


def test_harmless_to_names_the_kinds_and_spares_no_more_than_was_meant():
    row = {"harmless_to": "Changeling, Fae,garou, Hunter"}
    CharacterKinds().row("bestiary.entity", row, SANITY)
    assert row["harmless_to"] == "Changeling, Werewolf, Hunter"


@pytest.mark.parametrize("untouched", [True, False])
def test_the_starter_deep_umbra_is_marked_unless_rated_anew(untouched):
    row = {"name": "Deep Umbral horror", "suggested": untouched}
    LostForGood().row("bestiary.entity", row, SANITY)
    assert row.get("lost_for_good", False) == untouched

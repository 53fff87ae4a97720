from io import BytesIO

import pytest

from campaign.exchange import character_file
from campaign.exchange.foundry.prose import plain
from campaign.words.refusals import Refusal
from sanity_rules.storyteller.person import Person, Wounds
from sanity_rules.storyteller.point_pool import PointPool
from sanity_rules.storyteller.rated_item import ItemKind, RatedItem
from tests.campaign.exchange.samples import SHAPES, actor, encoded, item

INES = Person(
    concept="Horologist",
    attributes=dict.fromkeys(Person().attributes, 2) | {"Wits": 4},
    abilities={"Alertness": 3, "Crafts": 2, "Animal Ken": 1, "Mythos Lore": 1},
    specialties={"Wits": "Ambushes", "Crafts": "Clocks"},
    backgrounds={"Resources": 2},
    virtues={"Conscience": 4, "Self-Control": 2, "Courage": 3},
    humanity=7,
    willpower=6,
    willpower_spent=2,
    wounds=Wounds(lethal=1),
    experience=5,
    rated={"1": RatedItem("Light Sleeper", ItemKind.MERIT, 2)},
    gear="Revolver\nLoupe",
    notes="Owes Señor Gil\n1 < 2",
)


def read(document, **answers):
    return character_file.read(BytesIO(encoded(document)), answers)


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_sheet(shape):
    parsed = read(actor(shape))
    assert (parsed.name, parsed.sheet, parsed.missing) == ("Inés Roca", INES, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_reads_the_same(encoding):
    assert read(encoded(actor()).decode().encode(encoding)).sheet == INES


def test_numbers_saved_as_text_and_emptied_fields_are_read():
    document = actor()
    document["system"]["attributes"]["wits"]["value"] = "4"
    document["system"]["advantages"]["willpower"]["permanent"] = 6.0
    document["system"]["abilities"]["brawl"] = {"value": "", "speciality": None}
    assert read(document).sheet == INES


def test_an_ability_in_two_groups_keeps_its_dots():
    document = actor("grouped")
    document["system"]["abilities"]["skill"]["technology"] = {"value": 3}
    document["system"]["abilities"]["knowledge"] = {"technology": {"value": 0}}
    assert read(document).sheet.abilities["Technology"] == 3


def test_a_mortal_without_virtues_is_asked_for_them():
    document = actor("items")
    lacking = ("conscience", "selfcontrol", "courage", "path")
    document["items"] = [each for each in document["items"] if each["name"] not in lacking]
    asked = [each.trait for each in read(document).missing]
    assert asked == ["Conscience", "Self-Control", "Courage", "Humanity"]
    sheet = read(document, Courage="5", Humanity="9", Willpower="10").sheet
    assert (sheet.virtues["Courage"], sheet.humanity, sheet.willpower) == (5, 9, 6)
    with pytest.raises(Refusal, match="Courage must be a whole number from 1 to 5"):
        read(document, Courage="6")


def test_an_emptied_attribute_is_asked_for():
    document = actor()
    document["system"]["attributes"]["wits"]["value"] = None
    assert [each.trait for each in read(document).missing] == ["Wits"]


@pytest.mark.parametrize(
    ("called", "kind", "label"),
    [("Werewolf", "Werewolf", ""), ("Hunter", "Mortal", "Hunter"), ("Demon", "Other", "Demon")],
)
def test_an_actors_type_sets_the_kind(called, kind, label):
    person = read(actor() | {"type": called}).sheet
    assert (person.kind, person.kind_label) == (kind, label)


def test_all_that_does_not_fit_is_listed():
    document = actor() | {"type": "Vampire", "items": [item("Soak", "Bonus")]}
    system = document["system"]
    system["attributes"] |= {"strength": {"value": 7}, "appearance": {"value": 0}}
    system["advantages"]["path"]["label"] = "wod.advantages.path.night"
    system["advantages"]["bloodpool"] = {"temporary": 8}
    system["health"]["damage"] = {"lethal": 5, "bashing": 4}
    system |= {"clan": "Nosferatu", "concept": "x" * 300}
    parsed = read(document)
    assert (parsed.sheet.kind, parsed.sheet.pools) == ("Vampire", {"1": PointPool("Blood", 8, 10)})
    assert parsed.not_carried == [
        "Strength 7: the sheet holds it as 5",
        "Appearance 0: the sheet holds it as 1",
        "The name “Night”: its dots are now Humanity",
        "Concept, after its first 200 characters",
        "Bashing damage 4: the sheet holds it as 2",
        "Clan: Nosferatu",
        "Bonus: Soak",
    ]


@pytest.mark.parametrize("shape", SHAPES)
def test_an_actor_that_fits_lists_only_its_history_of_experience(shape):
    assert read(actor(shape)).not_carried == [
        "Each award and purchase of experience. The total is kept"
    ]


def test_a_werewolf_and_a_mage_lose_nothing_unlisted():
    document = actor() | {"items": [item("Rage", "Advantage", id="rage", permanent=4, max=10)]}
    document["system"] |= {
        "renown": {"glory": {"permanent": 2, "temporary": 0, "max": 10}, "rank": 1},
        "spheres": {"forces": {"value": 3, "speciality": "Fire"}, "time": {"value": 0}},
        "quintessence": {"temporary": 5, "label": "wod.advantages.quintessence"},
        "paradox": {"permanent": 1, "roll": 1},
        "money": {"carried": 40, "bank": 0},
    }
    parsed = read(document)
    assert parsed.sheet.gear == "Loupe\nMoney (carried): 40"
    assert parsed.sheet.rated == {"1": RatedItem("Forces", rating=3, notes="Fire")}
    assert list(parsed.sheet.pools.values()) == [
        PointPool("Rage", 0, 10, 4),
        PointPool("Quintessence", 5, 20),
        PointPool("Paradox", 0, 20, 1),
    ]
    assert parsed.not_carried == ["Renown, Glory: 2", "Renown, Rank: 1"]


def test_a_disciplines_powers_follow_it_with_their_rolls():
    roll = {"dice1": "charisma", "dice2": "animalken", "difficulty": "7", "isrollable": True}
    items = [
        item("•• Beckon", "Power", parentid="a", level="2", details="<p>They come.</p>", **roll),
        item("Lame", "Feature", type="wod.types.flaw", level="3"),
        item("Animalism", "Power", value=2, level="0") | {"_id": "a"},
        item("• Whisper", "Power", parentid="a", level="1", dice1="path", difficulty=-1),
    ]
    parsed = read(actor() | {"items": items})
    assert list(parsed.sheet.rated.values()) == [
        RatedItem("Lame", ItemKind.FLAW, 3),
        RatedItem("Animalism", rating=2),
        RatedItem("Whisper", adds_rating=False, attribute="Humanity"),
        RatedItem("Beckon", ItemKind.POWER, 2, "They come.", False, "Charisma", "Animal Ken", 0, 7),
    ]
    assert parsed.not_carried == []


def test_powers_past_the_limit_are_kept_as_text():
    parsed = read(actor() | {"items": [item("Gift", "Power", level="1")] * 152})
    assert (len(parsed.sheet.rated), parsed.sheet.powers) == (150, "Gift 1\nGift 1")
    assert "Past the first 150" in parsed.not_carried[0]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_field_that_foundry_adds_anywhere_is_listed(shape):
    def objects(value):
        if isinstance(value, dict):
            yield value
            for key in value.keys() - {"settings", "virtues"}:  # Foundry's own, and stale
                yield from objects(value[key])

    document = actor(shape)
    for holder in list(objects(document)):
        holder["novelty"] = "Unheard of"
        assert "Novelty: Unheard of" in " ".join(read(document).not_carried)
        del holder["novelty"]
    revolver = next(each for each in document["items"] if each["name"] == "Revolver")
    revolver["system"]["novelty"] = 3
    assert "The descriptions and figures of: Revolver" in read(document).not_carried


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        ({"type": "Splat", "system": {"abilities": []}}, "a Foundry template, not a character"),
        ({"type": "character", "system": {"attributes": {"hp": {}}}}, "not a WoD20 character"),
        ({"data": {}, "items": []}, "Foundry 9 or earlier"),
        ([], "neither a Brink character nor an actor"),
        ({"system": {"attributes": {"wits": {"value": "x"}}}}, "system.attributes.wits.value"),
        (actor() | {"items": [{}] * 2001}, "at most 2000 items"),
        ({"system": {"attributes": {"wits": {}}, "x": [1] * 2001}}, "over 2,000 values"),
        ({"system": {"attributes": dict.fromkeys(["wits", *range(500)])}}, "500 entries at most"),
        (b'{"name": "Ad', "cut short, at line 1, column 10"),
        (b"[" * 100_000, "more than 50 levels"),
        (b"[" * 51 + b"]" * 51, "more than 50 levels"),
        (b" " * 5_242_881, "limit of 5 MB"),
        (b'["\\u0000"]', "NUL"),
        (b'{"\\ud800": 1}', "half a character"),
        (b"", "empty"),
        (b"[NaN]", "out of range"),
        (b"9" * 5000, "thousands of digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_character_says_why(document, reason):
    with pytest.raises(Refusal, match=reason):
        read(document)


def test_notes_keep_their_words_and_lose_their_markup():
    html = "<ul><li>One&nbsp;key</li><li>Two</li></ul><!-- draft -->A<br>B <![x"
    assert plain(html) == "One key\nTwo\nA\nB <![x"


def test_broken_markup_and_a_pasted_picture_lose_no_words():
    unclosed = "<a " * 30_000
    assert plain(unclosed) == unclosed.strip()
    assert plain(f"Before <img src='{'A' * 200_000}'>&#{'9' * 5000} after") == "Before after"

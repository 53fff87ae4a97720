import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from sanity_rules.errors import Malformed
from sanity_rules.stress import refusals
from sanity_rules.stress.damage import MAX_CHARACTERS, TYPES, Amount, Damage, Part
from sanity_rules.stress.rating import Rating


def test_each_type_keeps_its_own_dice_and_modifier():
    assert Damage.parse("2d6 + 3 piercing plus 1d8 psychic").parts == (
        Part(Amount(((2, 6),), 3), "piercing"),
        Part(Amount(((1, 8),)), "psychic"),
    )


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("3d12+6 slashing", "3d12+6 slashing"),
        ("  3D12 + 6  Slashing ", "3d12+6 slashing"),
        ("3 d 12+6slashing", "3d12+6 slashing"),
        ("6 + 3d12 slashing", "3d12+6 slashing"),
        ("3d12 slashing + 6", "3d12+6 slashing"),
        ("Hit: 25 (3d12 + 6) slashing damage.", "3d12+6 slashing"),
        ("10 (2d6 + 3) piercing damage plus 4 (1d8) cold damage", "2d6+3 piercing plus 1d8 cold"),
        ("1d4\N{NO-BREAK SPACE}\N{MINUS SIGN} 1 acid", "1d4-1 acid"),
        ("1d4 \N{EN DASH} 1 acid", "1d4-1 acid"),
        ("d6", "1d6"),
        ("7", "7"),
        ("5 points of fire damage", "5 fire"),
        ("2d6 fire + 1d4 cold", "2d6 fire plus 1d4 cold"),
        ("2d6 fire, and 1d4 cold", "2d6 fire plus 1d4 cold"),
        ("1d8+4 piercing + 3d6", "1d8+3d6+4 piercing"),
        ("1d8+3 plus 2d6 fire", "1d8+3 plus 2d6 fire"),
        ("1d6+1 fire plus 2d6+1 fire", "3d6+2 fire"),
        ("2d4 stress", "2d4 stress"),
        ("1d6 psychic plus 1d6 psychic stress", "1d6 psychic plus 1d6 psychic stress"),
        ("20d6 fire plus 20d6 bludgeoning", "20d6 fire plus 20d6 bludgeoning"),
    ],
)
def test_damage_is_read_as_people_write_it(typed, read):
    assert str(Damage.parse(typed)) == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", refusals.NoDamage()),
        ("slashing", refusals.UnreadableDamage("slashing")),
        ("2d6+", refusals.UnreadableDamage("+")),
        ("2d6 3", refusals.UnreadableDamage("3")),
        ("2d6 fire 1d4 cold", refusals.UnreadableDamage("1d4 cold")),
        ("2d6*2", refusals.UnreadableDamage("*2")),
        ("2(1d6)", refusals.UnreadableDamage("1d6")),
        ("1.5d6", refusals.UnreadableDamage(".5d6")),
        ("2d6 slahsing", refusals.NoSuchDamageType("slahsing", nearest="slashing")),
        ("2d6 holy water", refusals.NoSuchDamageType("holy water", types=TYPES)),
        ("2d6-1d4", refusals.DiceSubtracted()),
        ("-3 fire", refusals.NegativeDamage()),
        ("0d6", refusals.NoDice(0, 6)),
        ("1d0", refusals.NoSuchDie(100)),
        ("1d101", refusals.NoSuchDie(100)),
        ("51d6", refusals.TooManyDamageDice(50)),
        ("30d6 fire plus 21d6 cold", refusals.TooManyDamageDice(50)),
        ("9" * 150 + "d6", refusals.TooManyDamageDice(50)),
        ("1000", refusals.AmountTooHigh(999)),
        ("10d100", refusals.AmountTooHigh(999)),
        ("1d6-1000", refusals.ModifierTooLow(999)),
        ("+".join(f"d{sides}" for sides in range(2, 11)), refusals.TooManyKindsOfDice(8)),
        (",".join(f"1 {name}" for name in TYPES[:7]), refusals.TooManyDamageTypes(6)),
        ("1+" * 100 + "1", refusals.DamageTooLong(200)),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(type(cause)) as refused:
        Damage.parse(typed)
    assert vars(refused.value) == vars(cause)


def test_healing_takes_no_type():
    assert Amount.parse("2d4 + 2") == Amount(((2, 4),), 2)
    with pytest.raises(refusals.AmountHasType):
        Amount.parse("2d4 fire")


@st.composite
def damages(draw):
    kinds = st.tuples(st.sampled_from(("", *TYPES)), st.booleans())
    parts = []
    for kind in draw(st.lists(kinds, min_size=1, max_size=4, unique=True)):
        sizes = draw(st.lists(st.sampled_from((4, 6, 8, 12, 20)), max_size=2, unique=True))
        dice = tuple((draw(st.integers(1, 5)), sides) for sides in sizes)
        parts.append(Part(Amount(dice, draw(st.integers(-5 if dice else 0, 20))), *kind))
    return Damage(tuple(parts))


@given(damages(), st.sampled_from((str, str.upper, lambda text: text.replace("+", " + "))))
def test_written_damage_reads_back_the_same(damage, retype):
    assert Damage.parse(retype(str(damage))) == damage
    stored = TypeAdapter(Damage)
    assert stored.validate_json(stored.dump_json(damage)) == damage


PIECES = (*"0123456789d+-(), .", "d", "d6", " plus ", " fire", " stress", "\0", "٣", "²", "é")


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text())
def test_any_text_is_read_or_refused(text):
    try:
        damage = Damage.parse(text)
    except Malformed:
        return
    assert len(str(damage)) <= MAX_CHARACTERS
    assert Damage.parse(str(damage)) == damage


def test_the_longest_damage_can_still_be_read_back():
    names = ("bludgeoning", "lightning", "piercing", "slashing", "necrotic", "psychic")
    damage = Damage.parse("d10+d12+" + ",".join(f"d100-999{name} stress" for name in names))
    assert Damage.parse(str(damage)) == damage


@pytest.mark.parametrize("typed", ["Wisdom", "wisdom", "WIS", "Wis."])
def test_a_save_is_named_as_people_write_it(typed):
    assert Rating(Damage.parse("2d6 psychic"), typed, 13).save_ability == "Wisdom"


@pytest.mark.parametrize(
    ("ability", "dc", "cause"),
    [
        ("Luck", 10, refusals.NoSuchSaveAbility),
        ("Wisdom", None, refusals.IncompleteSave),
        ("", 12, refusals.IncompleteSave),
    ],
)
def test_half_a_save_is_refused(ability, dc, cause):
    with pytest.raises(cause):
        Rating(Damage.parse("1"), ability, dc)

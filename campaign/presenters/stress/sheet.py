"""A sheet's words and figures, ready for its templates."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.health import Health
from campaign.presenters.protocol import Stamp, Strain, Viewed, strain_of
from campaign.presenters.stress import labels, traits
from campaign.presenters.stress.meters import MeterRow
from campaign.presenters.stress.weapons import WeaponRow, weapon_rows
from campaign.words.accents import fold
from campaign.words.dice import written
from campaign.words.joining import listed
from campaign.words.numbers import signed
from campaign.words.translation import Text, say, say_plural
from sanity_rules.stress.checks import INITIATIVE, Test, modifiers, roll_name
from sanity_rules.stress.hero import CHA, CLASSES, HIT_DICE, TOP_LEVEL, Defence
from sanity_rules.stress.options import Options
from sanity_rules.stress.side import Side
from sanity_rules.stress.view import State, View


class D20Row(NamedTuple):
    key: str
    label: Text
    modifier: str


class AbilityRow(NamedTuple):
    key: str
    label: Text
    short_label: Text
    score: int
    has_save: bool  # is proficient in it
    check: D20Row
    save: D20Row
    attack: D20Row


class StressSheet:
    classes = tuple(CLASSES)
    defence_labels = labels.DEFENCES

    def __init__(self, viewed: Viewed[View, Options]) -> None:
        self.view, self.hero = viewed.view, viewed.view.hero
        self.mind, self.body = MeterRow(self.view, Side.MIND), MeterRow(self.view, Side.BODY)
        self.is_dead = self.view.state is State.DEAD

    @property
    def strain(self) -> Strain:
        maximum = self.mind.maximum
        return strain_of(self.mind.track.points, frayed=maximum // 2, brink=maximum // 5)

    @property
    def stamp(self) -> Stamp:
        return labels.STAMPS[self.view.state]

    @property
    def health(self) -> Health:
        left, full, temporary = self.body.track.points, self.body.maximum, self.body.temporary
        reading = [
            say("Hit points %(left)s/%(full)s", left=left, full=full),
            temporary and say("+%(points)s temporary", points=temporary),
        ]
        return Health(listed(reading, " "), left, full, is_grave=left * 2 <= full)

    @property
    def standing(self) -> Markup:
        figures = [
            say("%(points)s SP", points=self.mind.track.points),
            say("%(points)s HP", points=self.body.track.points),
            say("AC %(armor_class)s", armor_class=self.hero.armor_class),
            self.hero.raging and say("raging"),
        ]
        return listed(figures, " · ")

    def meter_saved_by(self, action_id: str) -> MeterRow | None:
        """The meter whose counts this action adds to, if it is a death or Breakdown save."""
        return next((row for row in (self.mind, self.body) if row.save_action == action_id), None)

    @property
    def description(self) -> Markup:
        """`Level 7 Human Barbarian`."""
        level = say("Level %(level)s", level=self.hero.level)
        return listed([level, self.hero.ancestry, self.hero.class_name], " ")

    @property
    def can_rage(self) -> bool:
        is_barbarian = "barbar" in fold(self.hero.class_name)  # so too Bárbaro, and Barbare
        return self.hero.raging or (is_barbarian and self.body.track.points > 0)

    @property
    def passive_perception(self) -> int:
        return 10 + self.hero.skill("Perception")

    @cached_property
    def abilities(self) -> list[AbilityRow]:
        return [
            AbilityRow(
                key,
                str(name),
                traits.SHORT_ABILITIES[key],
                self.hero.abilities[key],
                self.hero.saves.get(key, False),
                self._d20(key),
                self._d20(roll_name(key, Test.SAVE)),
                self._d20(roll_name(key, Test.ATTACK)),
            )
            for key, name in traits.ABILITIES.items()
        ]

    @property
    def initiative(self) -> D20Row:
        return self._d20(INITIATIVE)

    @property
    def skills(self) -> list[tuple[D20Row, int]]:
        """In the reader's alphabetical order, each with its dots of proficiency."""
        keys = sorted(traits.SKILLS, key=lambda key: fold(str(traits.SKILLS[key])))
        return [(self._d20(key), self.hero.skills.get(key, 0)) for key in keys]

    def _d20(self, key: str) -> D20Row:
        return D20Row(key, traits.roll_label(key), signed(self._modifiers[key]))

    @cached_property
    def _modifiers(self) -> dict[str, int]:
        return modifiers(self.hero)

    @cached_property
    def weapons(self) -> list[WeaponRow]:
        return weapon_rows(self.hero)

    @property
    def weapon_abilities(self) -> dict[str, Text]:
        return {**traits.ABILITIES, "": say("The bonus alone")}

    @property
    def hit_die_choices(self) -> dict[int, str]:
        return {sides: written(f"d{sides}") for sides in HIT_DICE}

    @property
    def charisma_modifier(self) -> str:
        return signed(self.hero.modifier(CHA))

    @property
    def next_level(self) -> int | None:
        return self.hero.level + 1 if self.hero.level < TOP_LEVEL else None

    @cached_property
    def defences(self) -> list[tuple[Text, Markup]]:
        """Each defence that the character has, with the types of damage that it is against."""
        return [
            (labels.DEFENCES[defence], listed(map(traits.damage_type, types)))
            for defence, types in self.view.figures.defences.items()
        ]

    @property
    def damage_types(self) -> Iterator[tuple[str, Text, Defence]]:
        """Every type, with its label and the defence that is set against it."""
        for key, heading in traits.DAMAGE_HEADINGS.items():
            yield key, heading, self.hero.defences.get(key, Defence.NONE)

    @property
    def notes(self) -> list[tuple[str, Text, str]]:
        """Each field of free text, with its label and its text."""
        return [(key, heading, getattr(self.hero, key)) for key, heading in labels.NOTES.items()]

    @property
    def draft_tally(self) -> Markup:
        stress, hit = self.mind.maximum, self.body.maximum
        figures = [
            say_plural("<b>%(num)s</b> Stress Point", "<b>%(num)s</b> Stress Points", stress),
            say_plural("<b>%(num)s</b> hit point", "<b>%(num)s</b> hit points", hit),
        ]
        left = self.view.figures.points_left
        if left is not None and left < 0:
            figures.append(say("point buy: <b>%(points)s</b> over", points=-left))
        elif left is not None:
            figures.append(say("point buy: <b>%(points)s</b> left", points=left))
        return listed(figures, " · ")

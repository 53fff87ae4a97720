"""A sheet's words and figures, ready for its templates."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby

from markupsafe import Markup

from campaign.presenters.dice import dice
from campaign.presenters.health import Health
from campaign.presenters.protocol import Stamp, Strain, Viewed, strain_of
from campaign.presenters.warp.labels import STAMPS
from campaign.words.joining import listed, semicolon
from campaign.words.numbers import signed
from campaign.words.translation import Text, say, say_plural
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import CENTRAL, Trait
from sanity_rules.warp.view import CrackView, MindView, State, TraitDamage, View

PRINTED_MARKS = 10  # the fewest on a printed track, so that there is room to add to it


@dataclass(frozen=True, slots=True)
class CrackRow:
    cause: Text
    since: date


@dataclass(frozen=True, slots=True)
class TraitRow:
    key: str
    trait: Trait
    cracks: list[CrackRow]
    cracked_dice: int
    is_last_die: bool

    @property
    def is_central(self) -> bool:
        return self.key == CENTRAL

    @property
    def is_fully_cracked(self) -> bool:
        return self.cracked_dice == self.trait.dice

    @property
    def role(self) -> Markup:
        return listed(
            [self.is_central and say("central"), self.trait.fringe and say("fringe power")]
        )

    @property
    def role_and_sign(self) -> Markup:
        return listed([self.role, self.trait.sign], " · ")

    @property
    def dice(self) -> Markup:
        return dice(self.trait.dice)

    @property
    def dice_and_cracks(self) -> Markup:
        return say_plural(
            "%(dice)s, %(num)s cracked",
            "%(dice)s, %(num)s cracked",
            self.cracked_dice,
            dice=self.dice,
        )

    @property
    def causes(self) -> Markup:
        return listed((crack.cause for crack in self.cracks), semicolon())

    @property
    def brief_causes(self) -> Markup:
        """A cause that made several cracks in a row is named once."""
        return listed(
            (cause for cause, _ in groupby(crack.cause for crack in self.cracks)), semicolon()
        )


def mind_of(view: View) -> MindView:
    assert view.mind, "Whoever may read a WaRP sheet may know its mind."
    return view.mind


class WarpSheet:
    def __init__(self, viewed: Viewed[View, Options]) -> None:
        self.viewed = viewed
        self.person = viewed.view.person
        self.mind = mind_of(viewed.view)

    @property
    def strain(self) -> Strain:
        return strain_of(self.mind.margin, frayed=2)

    @property
    def stamp(self) -> Stamp:
        return STAMPS[self.mind.state]

    @property
    def standing(self) -> Markup:
        return listed([self.madness, self.margin], " · ")

    @property
    def is_whole(self) -> bool:
        return self.mind.state is State.WHOLE

    @property
    def madness(self) -> Markup:
        return say("Madness %(madness)s", madness=self.mind.madness)

    @property
    def penalty(self) -> Markup:
        return say_plural("%(num)s penalty die", "%(num)s penalty dice", self.mind.madness)

    @property
    def margin(self) -> Markup:
        return say_plural(
            "%(num)s crack from the end", "%(num)s cracks from the end", self.mind.margin
        )

    @property
    def hit_points(self) -> Markup:
        left = self.person.hit_points_left
        shown = signed(left) if left < 0 else left
        return say("Hit points %(left)s/%(full)s", left=shown, full=self.person.hit_points)

    @property
    def health(self) -> Health:
        left, full = self.person.hit_points_left, self.person.hit_points
        return Health(self.hit_points, left, full, is_grave=self.is_badly_hurt)

    @property
    def is_badly_hurt(self) -> bool:
        return self.person.hit_points_left * 2 <= self.person.hit_points

    @property
    def cracks_on_approval(self) -> bool:
        has_fringe_power = any(trait.fringe for trait in self.viewed.view.traits.values())
        return has_fringe_power and self.viewed.options.fringe_cracks

    @property
    def madness_marks(self) -> int:
        return max(self.mind.madness, PRINTED_MARKS)

    @property
    def experience_marks(self) -> int:
        return max(self.person.experience, PRINTED_MARKS)

    @cached_property
    def traits(self) -> list[TraitRow]:
        traits = self.viewed.view.traits
        return [self._row(key, trait, self.mind.damage[key]) for key, trait in traits.items()]

    @cached_property
    def crackable(self) -> dict[str, str]:
        """The names of the Traits that still have a sound die, by key."""
        return {row.key: row.trait.name for row in self.traits if not row.is_fully_cracked}

    def _row(self, key: str, trait: Trait, damage: TraitDamage) -> TraitRow:
        cracks = [CrackRow(self._cause(crack), crack.since) for crack in damage.cracks]
        return TraitRow(key, trait, cracks, damage.cracked_dice, damage.is_last_die)

    def _cause(self, crack: CrackView) -> Text:
        if crack.horror:
            return self.viewed.horror_name(crack.horror)
        if crack.is_fringe:
            return say("the power itself")
        return crack.cause or say("something long ago")

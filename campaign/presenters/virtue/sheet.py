"""A sheet's words and figures, ready for its templates."""

from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.dice import dice
from campaign.presenters.health import Health
from campaign.presenters.protocol import Stamp, Strain, Viewed, strain_of
from campaign.presenters.storyteller.health import level_track
from campaign.presenters.storyteller.sheet import PersonDisplay
from campaign.presenters.virtue.labels import STAMPS, blocks
from campaign.words.joining import listed
from campaign.words.translation import say
from sanity_rules.virtue.calm import BOTCH_COST
from sanity_rules.virtue.mind import TRACK
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.view import MindView, State, View


class Track(NamedTuple):
    """Permanent dots over Temporary boxes. Cthonic Lore strikes out the dots past the ceiling."""

    permanent: int
    temporary: int
    ceiling: int


def mind_of(view: View) -> MindView:
    assert view.mind, "Whoever may read a Sanity Virtue sheet may know its mind."
    return view.mind


class VirtueSheet:
    def __init__(self, viewed: Viewed[View, Options]) -> None:
        self.viewed = viewed
        self.view = viewed.view
        self.mind = mind_of(viewed.view)

    @cached_property
    def person(self) -> PersonDisplay:
        return PersonDisplay(self.view.layout, self.viewed.is_draft)

    @property
    def health(self) -> Health:
        return level_track(self.view.layout.health)

    @property
    def strain(self) -> Strain:
        return strain_of(self.mind.temporary, frayed=3)

    @property
    def stamp(self) -> Stamp:
        return STAMPS[self.mind.state]

    @property
    def standing(self) -> Markup:
        sanity = say(
            "Sanity %(temporary)s of %(permanent)s",
            temporary=self.mind.temporary,
            permanent=self.mind.permanent,
        )
        willpower = say("Willpower %(points)s", points=self.view.person.temporary_willpower)
        return listed([sanity, willpower], " · ")

    @cached_property
    def track(self) -> Track:
        """A draft shows the Sanity with which it would start."""
        ceiling = TRACK - self.view.lore
        if self.viewed.is_draft:
            return Track(self.view.starting_sanity, self.view.starting_sanity, ceiling)
        return Track(self.mind.permanent, self.mind.temporary, ceiling)

    @property
    def is_full(self) -> bool:
        return self.mind.temporary == self.mind.permanent

    @property
    def collapse_notice(self) -> Markup:
        if self.mind.state is not State.COLLAPSED:
            return Markup()
        return say(
            "Each further loss is a collapse: %(dice)s at difficulty %(difficulty)s, "
            "or a Permanent point goes.",
            dice=dice(self.mind.collapse.count),
            difficulty=self.mind.collapse.target,
        )

    @property
    def meditation_terms(self) -> Markup:
        return say(
            "Wits + Enigmas, %(dice)s at difficulty %(difficulty)s, for a point a success. "
            "A failure loses one point and a botch two.",
            dice=dice(self.mind.meditation.count),
            difficulty=self.mind.meditation.target,
        )

    @property
    def meditation_warning(self) -> Markup:
        if self.mind.temporary > BOTCH_COST:
            return Markup()
        if self.mind.temporary == BOTCH_COST:
            return say("A botch would bring a collapse.")
        return say("Either would bring a collapse.")

    @cached_property
    def meditation_chances(self) -> dict[str, float]:
        return self.mind.meditation.chances()

    @property
    def may_spend_willpower(self) -> bool:
        has_willpower = self.view.person.temporary_willpower > 0
        return has_willpower and self.viewed.options.willpower_on_sanity

    @cached_property
    def purchase_blocks(self) -> Markup:
        return blocks(self.mind.quote)

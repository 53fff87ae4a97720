"""A sheet's words and figures. Templates reach them as `c.display`."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.health import Health
from campaign.presenters.protocol import Stamp, Strain, Viewed, strain_of
from campaign.presenters.sanity.derangements import DerangementDisplay
from campaign.presenters.sanity.follow_ups import FollowUpDisplay, follow_ups
from campaign.presenters.sanity.labels import STATES
from campaign.presenters.storyteller.health import level_track
from campaign.presenters.storyteller.sheet import PersonDisplay
from campaign.words.joining import listed
from campaign.words.numbers import signed
from campaign.words.translation import Text, label, label_in, say, say_plural
from sanity_rules.sanity.mind import TRACK, State
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.view import Grip, View

STAMPS = {
    State.SANE: Stamp(STATES[State.SANE]),
    State.SHAKEN: Stamp(STATES[State.SHAKEN], "warning"),
    State.INSANE: Stamp(STATES[State.INSANE], "dire"),
    State.PERMANENTLY_INSANE: Stamp(STATES[State.PERMANENTLY_INSANE], "dire"),
}
GRIPS = {
    Grip.STEADY: label("Steady enough."),
    Grip.FRAYED: label("Frayed at the edges."),
    Grip.SLIPPING: label("Slipping."),
}
BRIEF_GRIPS = {
    Grip.STEADY: label_in("grip on sanity", "steady"),
    Grip.FRAYED: label_in("grip on sanity", "frayed"),
    Grip.SLIPPING: label_in("grip on sanity", "slipping"),
}
LOST_TO = {
    "humanity": label("Lost to the loss of Humanity."),
    "archetype": label("Lost to an archetype roll."),
    "ceiling": label("Lost to a falling ceiling."),
    "lore": label("Lost to Mythos Lore."),
}


class Track(NamedTuple):
    """The ten dots of Sanity. Mythos Lore crosses them out from the right."""

    current: int
    base: int
    ceiling: int
    crossed: int

    @property
    def dots(self) -> range:
        return range(1, TRACK + 1)

    @property
    def last_uncrossed(self) -> int:
        return TRACK - self.crossed

    @property
    def description(self) -> Markup:
        return say(
            "Sanity %(current)s of 10. "
            "Base %(base)s, ceiling %(ceiling)s, %(crossed)s crossed out.",
            **self._asdict(),
        )


class Tally(NamedTuple):
    """What one horror has taken in this story."""

    key: str
    horror: str
    dots: int


@dataclass
class SanityDisplay:
    viewed: Viewed[View, Options]

    @property
    def view(self) -> View:
        return self.viewed.view

    @cached_property
    def person(self) -> PersonDisplay:
        return PersonDisplay(self.view.layout, self.viewed.is_draft)

    @property
    def health(self) -> Health:
        return level_track(self.view.layout.health)

    @property
    def strain(self) -> Strain:
        track = self.track
        return strain_of(track.current, frayed=3) if track else ""

    @property
    def stamp(self) -> Stamp:
        return STAMPS[self.view.state]

    @property
    def standing(self) -> Markup:
        return say(
            "Sanity %(sanity)s · Willpower %(willpower)s",
            sanity=self.view.mind.current,
            willpower=self.view.person.temporary_willpower,
        )

    @property
    def track(self) -> Track | None:
        """None where Sanity is hidden from the reader. A draft's is what approval would give."""
        view = self.view
        if view.ceiling is None:
            return None
        if self.viewed.is_draft:
            base = view.person.willpower
            return Track(min(base, view.ceiling), base, view.ceiling, view.crossed)
        return Track(view.mind.current, view.mind.base, view.ceiling, view.crossed)

    @property
    def grip(self) -> Text:
        """In place of the track, where that is hidden."""
        return label("Gone.") if self.viewed.is_lost else GRIPS[self.view.grip]

    @property
    def printed_grip(self) -> Markup:
        state = self.stamp.label
        if self.viewed.is_lost:
            return Markup("<b>%s</b>") % state
        return say("<b>%(state)s</b>, and %(grip)s", state=state, grip=BRIEF_GRIPS[self.view.grip])

    @property
    def shaken(self) -> Markup:
        """Empty unless the character is Shaken."""
        if not self.view.shaken_penalty:
            return Markup()
        return say_plural(
            "<b>Shaken</b> %(penalty)s for %(num)s turn",
            "<b>Shaken</b> %(penalty)s for %(num)s turns",
            self.view.shaken_turns,
            penalty=signed(-self.view.shaken_penalty),
        )

    @cached_property
    def derangements(self) -> list[DerangementDisplay]:
        return [DerangementDisplay(each) for each in self.view.derangements]

    @property
    def follow_ups(self) -> list[FollowUpDisplay]:
        return follow_ups(self.view)

    @property
    def tallies(self) -> list[Tally]:
        """Only a Storyteller is told these."""
        if not self.viewed.for_storyteller:
            return []
        tallies = self.view.mind.tallies.items()
        return [Tally(key, self.viewed.horror_name(key), dots) for key, dots in tallies]

    @property
    def lost_in_story(self) -> Markup:
        losses = listed(
            say("%(dots)s to %(horror)s", dots=tally.dots, horror=tally.horror)
            for tally in self.tallies
        )
        return say("Lost in this story: %(losses)s", losses=losses) if losses else Markup()

    @property
    def lost_to(self) -> Text:
        """What took the last dot, for a Storyteller."""
        source = self.view.mind.lost_to
        if source and source.horror:
            return say("Lost to %(horror)s.", horror=self.viewed.horror_name(source.horror))
        return LOST_TO.get(source.cause if source else "", label("Lost to your ruling."))

    @property
    def while_lost(self) -> Text:
        """How a Permanently Insane character is played, if they stay with their player."""
        match bool(self.view.person.humanity), self.view.mind.bound_by_humanity:
            case True, True:
                return label("Passes for sane, and is still bound by Humanity.")
            case True, False:
                return label("Passes for sane, and is no longer bound by Humanity.")
            case False, True:
                return label("Cannot pass for sane, and is still bound by Humanity.")
        return label("Cannot pass for sane, and is no longer bound by Humanity.")

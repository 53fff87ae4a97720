"""Stress Points and hit points, ready for their templates."""

from markupsafe import Markup

from campaign.presenters.stress import counts
from campaign.presenters.stress.captions import notation
from campaign.presenters.stress.labels import SIDES, SideLabels
from campaign.words.dice import written
from campaign.words.numbers import signed
from campaign.words.translation import say, say_plural
from sanity_rules.stress.brink import BreakdownSave, DeathSave
from sanity_rules.stress.options import Entry
from sanity_rules.stress.side import Side
from sanity_rules.stress.view import State, View

MAX_NOTCHES = 50  # Any more could not be told apart.
SAVE_ACTIONS = {Side.BODY: DeathSave.id, Side.MIND: BreakdownSave.id}


class MeterRow:
    """One side of the sheet: its points, its dice, and its saves at 0."""

    def __init__(self, view: View, side: Side) -> None:
        is_mind = side is Side.MIND
        meter = view.mind if is_mind else view.body
        assert meter, "Whoever may read a 5e Stress sheet may know both of its meters."
        self._meter = meter
        self.side, self.track, self.maximum = side, meter.track, meter.maximum
        self.dice_left, self.must_save = meter.dice_left, meter.must_save
        self.labels: SideLabels = SIDES[side]
        self.save_action = SAVE_ACTIONS[side]
        self.temporary = 0 if is_mind else view.temporary_hit_points
        self.has_notches = is_mind and meter.maximum <= MAX_NOTCHES
        self.breakdown: Entry | None = view.breakdown if is_mind else None
        self.is_in_crisis = bool(self.breakdown) or (
            not meter.track.points and view.state is not State.DEAD
        )

    @property
    def crisis(self) -> Markup:
        """What happens next to a character who has no points left."""
        if self.track.hours:
            return say("Stable: %(point)s returns in %(hours)s.", **self._wait)
        if not self.must_save:
            return say("Breakdown saves are paused while unconscious.")
        if self.side is Side.MIND:
            return say("Incapacitated, with a Breakdown save each turn.")
        return say("Dying, with a death save each turn.")

    @property
    def dice_to_spend(self) -> Markup:
        return say_plural(
            "%(kind)s: %(num)s left, each %(die)s",
            "%(kind)s: %(num)s left, each %(die)s",
            self.dice_left,
            kind=self.labels.dice,
            die=notation(f"d{self._meter.die}", self._meter.modifier),
        )

    @property
    def printed_points(self) -> Markup | int:
        if not self.temporary:
            return self.track.points
        values = {"points": self.track.points, "temporary": self.temporary}
        return say("%(points)s and %(temporary)s temporary", **values)

    @property
    def printed_dice(self) -> Markup:
        die = written(f"d{self._meter.die}") + signed(self._meter.modifier)
        return say("%(kind)s left, %(die)s", kind=self.labels.dice, die=die)

    @property
    def printed_wait(self) -> Markup:
        return say("Stable: %(point)s in %(hours)s", **self._wait)

    @property
    def _wait(self) -> dict[str, Markup]:
        return {"point": counts.points(self.side, 1), "hours": counts.hours(self.track.hours)}

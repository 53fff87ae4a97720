"""A WaRP foe's card."""

from collections.abc import Mapping, Sequence

from campaign.presenters.dice import dice
from campaign.presenters.fields import field_label
from campaign.presenters.foes import harm_amounts, points_left
from campaign.presenters.health import QUICK_POINTS, Amounts, Health
from campaign.words.translation import Text, label
from sanity_rules.warp.foe import MAX_HIT_POINTS, Losses, Stats
from sanity_rules.warp.options import Options


class FoeCard:
    amounts: Sequence[Amounts] = (
        harm_amounts(label("Lose"), "hit_points", top=QUICK_POINTS, typed=MAX_HIT_POINTS),
        harm_amounts(label("Regain"), "hit_points", healed=True, typed=MAX_HIT_POINTS),
    )
    difficulty = field_label("against")
    usual_difficulty: int | None = None
    extra: Text = label("Extra dice")
    edges: Mapping[int, Text] = {
        0: label("Neither"),
        1: label("A bonus die"),
        -1: label("A penalty die"),
    }

    def health(self, stats: Stats, harm: Losses) -> Health:
        return points_left(stats.hit_points, harm.hit_points)

    def defences(
        self, stats: Stats, harm: Losses, options: Options
    ) -> Sequence[tuple[Text, object]]:
        return [(field_label("defence"), dice(stats.defence))]

    def rating(self, rating: int) -> Text:
        return dice(rating)

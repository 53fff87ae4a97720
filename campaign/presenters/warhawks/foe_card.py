"""A Warhawks foe's card."""

from collections.abc import Mapping, Sequence

from campaign.presenters.dice import dice
from campaign.presenters.fields import field_label
from campaign.presenters.foes import harm_amounts
from campaign.presenters.health import QUICK_POINTS, Amounts, Health
from campaign.presenters.warhawks.labels import stat_label
from campaign.words.translation import Text, label, say
from sanity_rules.warhawks.foe import Injuries, Stats
from sanity_rules.warhawks.options import MAX_GAIN, Options, Stat


class FoeCard:
    amounts: Sequence[Amounts] = (
        harm_amounts(label("Take Wounds"), "wounds", top=3),
        harm_amounts(label("Hold damage"), "damage", top=QUICK_POINTS, typed=MAX_GAIN),
        harm_amounts(label("Clear damage"), "damage", healed=True),
        harm_amounts(label("Heal Wounds"), "wounds", healed=True, top=3),
    )
    difficulty = field_label("difficulty")
    usual_difficulty: int | None = None
    extra: Text = label("Extra dice")
    edges: Mapping[int, Text] = {}

    def health(self, stats: Stats, harm: Injuries) -> Health:
        wounds = min(harm.wounds, stats.wounds)
        boxes = ["lethal"] * wounds + [""] * (stats.wounds - wounds)
        reading = say("Wounds %(wounds)s, damage %(damage)s", wounds=wounds, damage=harm.damage)
        return Health(reading, stats.wounds - wounds, stats.wounds, boxes, is_grave=wounds > 0)

    def defences(
        self, stats: Stats, harm: Injuries, options: Options
    ) -> Sequence[tuple[Text, object]]:
        return [
            (stat_label(options.stat_names.of(stat)), harm.dice(rating, options))
            for stat, rating in ((Stat.REFLEXES, stats.reflexes), (Stat.BODY, stats.body))
        ]

    def rating(self, rating: int) -> Text:
        return dice(rating)

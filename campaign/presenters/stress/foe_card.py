"""A fifth-edition foe's card."""

from collections.abc import Mapping, Sequence

from campaign.presenters.fields import field_label
from campaign.presenters.foes import harm_amounts, points_left
from campaign.presenters.health import QUICK_POINTS, Amounts, Health
from campaign.presenters.stress.traits import DAMAGE_TYPES
from campaign.words.joining import listed
from campaign.words.numbers import signed
from campaign.words.translation import Text, label
from sanity_rules.stress.damage import MAX_POINTS
from sanity_rules.stress.foe import Losses, Stats
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.options import Options

DEFENCES = (
    (label("Resists"), (Defence.RESISTANT, Defence.BOTH)),
    (label("Vulnerable"), (Defence.VULNERABLE, Defence.BOTH)),
    (label("Immune"), (Defence.IMMUNE,)),
)


class FoeCard:
    amounts: Sequence[Amounts] = (
        harm_amounts(label("Lose hit points"), "hit_points", top=QUICK_POINTS, typed=MAX_POINTS),
        harm_amounts(label("Lose Stress Points"), "stress_points", typed=MAX_POINTS),
        harm_amounts(label("Heal hit points"), "hit_points", healed=True, typed=MAX_POINTS),
        harm_amounts(label("Heal Stress Points"), "stress_points", healed=True),
    )
    difficulty = field_label("dc")
    usual_difficulty: int | None = None
    extra = field_label("bonus")
    edges: Mapping[int, Text] = {
        0: label("Neither"),
        1: label("Advantage"),
        -1: label("Disadvantage"),
    }

    def health(self, stats: Stats, harm: Losses) -> Health:
        return points_left(stats.hit_points, harm.hit_points)

    def defences(
        self, stats: Stats, harm: Losses, options: Options
    ) -> Sequence[tuple[Text, object]]:
        left = max(stats.stress_points - harm.stress_points, 0)
        found: list[tuple[Text, object]] = [
            (label("AC"), stats.armor_class),
            (field_label("stress"), f"{left}/{stats.stress_points}"),
        ]
        for name, alike in DEFENCES:
            kinds = sorted(kind for kind, each in stats.defences.items() if each in alike)
            if kinds:
                found.append((name, listed(DAMAGE_TYPES[kind] for kind in kinds)))
        return found

    def rating(self, rating: int) -> Text:
        return signed(rating)

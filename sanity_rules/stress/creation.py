"""The points for making a hero. They are counted and never enforced, since groups differ."""

from itertools import permutations

from sanity_rules.stress.hero import ABILITIES, Hero

POINTS = 27
BONUSES = (2, 1)  # to two different abilities, from ancestry or background
MAX_STARTING_SCORE = 17
SKILL_PICKS = 4  # two from the class, and two from the background
EXTRA_SKILL_PICKS = {"Bard": 1, "Ranger": 1, "Rogue": 2}


def cost(score: int) -> int:
    """A point for each step from 8 to 13, and two for each above that."""
    return max(score - 8, 0) + max(score - 13, 0)


def points_left(hero: Hero) -> int:
    """With the bonuses wherever they save most. It is negative when overspent."""
    scores = hero.abilities
    saved = max(
        sum(
            cost(scores[name]) - cost(scores[name] - bonus)
            for name, bonus in zip(pair, BONUSES, strict=True)
        )
        for pair in permutations(ABILITIES, len(BONUSES))
    )
    return POINTS + saved - sum(map(cost, scores.values()))


def skills_left(hero: Hero) -> int:
    picks = SKILL_PICKS + EXTRA_SKILL_PICKS.get(hero.class_name.title(), 0)
    return picks - sum(map(bool, hero.skills.values()))

"""Sentences for what a called roll comes to, over all who make it, and for its chances."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from campaign.words.joining import listed, listed_with_and, sentences
from campaign.words.numbers import percent
from campaign.words.translation import say, say_plural

MAX_NAMED = 2


def needs(target: int) -> Markup:
    return say_plural("extended, to %(num)s success", "extended, to %(num)s successes", target)


def winners(names: Sequence[str], rolled: int, *, is_final: bool) -> Markup:
    if not names:
        return say("<strong>Nobody</strong> succeeds.") if is_final else say("No success yet.")
    if len(names) > MAX_NAMED:
        return say("<strong>%(some)s of %(all)s</strong> succeed.", some=len(names), all=rolled)
    return say_plural(
        "<strong>%(names)s</strong> succeeds.",
        "<strong>%(names)s</strong> succeed.",
        len(names),
        names=listed_with_and(names),
    )


def highest(names: Sequence[str], total: int) -> Markup:
    return say_plural(
        "<strong>%(names)s</strong> rolls highest, with %(total)s.",
        "<strong>%(names)s</strong> roll highest, with %(total)s.",
        len(names),
        names=listed_with_and(names),
        total=total,
    )


def team(points: int, against: int | None) -> Markup:
    scored = say_plural(
        "Together they score <strong>%(num)s success</strong>.",
        "Together they score <strong>%(num)s successes</strong>.",
        points,
    )
    if against is None:
        return scored
    if points == against:
        return sentences(scored, say("It is a <strong>draw</strong>."))
    if points > against:
        return sentences(scored, say("They <strong>win by %(n)s</strong>.", n=points - against))
    return sentences(scored, say("They <strong>lose by %(n)s</strong>.", n=against - points))


def team_progress(total: int, target: int, rolls: int) -> Markup:
    if total >= target:
        return say_plural(
            "Together they <strong>finish</strong> in %(num)s roll, with %(total)s of %(target)s.",
            "Together they <strong>finish</strong> in %(num)s rolls, with %(total)s of %(target)s.",
            rolls,
            total=total,
            target=target,
        )
    return say_plural(
        "After %(num)s roll they have <strong>%(total)s of %(target)s</strong>.",
        "After %(num)s rolls they have <strong>%(total)s of %(target)s</strong>.",
        rolls,
        total=total,
        target=target,
    )


def all_is_lost() -> Markup:
    return say("A botch loses all their successes.")


def finished(names: Sequence[str], rolls: int) -> Markup:
    if not names:
        return say_plural(
            "After %(num)s roll, nobody has finished.",
            "After %(num)s rolls, nobody has finished.",
            rolls,
        )
    return say_plural(
        "<strong>%(names)s</strong> has finished.",
        "<strong>%(names)s</strong> have finished.",
        len(names),
        names=listed_with_and(names),
    )


def own_progress(outcome: Markup, total: int, target: int) -> Markup:
    return listed([outcome, say("now %(total)s of %(target)s", total=total, target=target)])


def lead(outcome: Markup, by: int) -> Markup:
    if not by:
        return listed([outcome, say("a draw")])
    return listed([outcome, say("wins by %(n)s", n=by) if by > 0 else say("loses by %(n)s", n=-by)])


def resists(points: Markup) -> Markup:
    return say("resists with %(points)s", points=points)


def against(count: int) -> Markup:
    return say_plural("against %(num)s die", "against %(num)s dice", count)


def chance_for_anyone(chance: float) -> Markup:
    return say("The chance that anyone succeeds: <b>%(chance)s</b>", chance=percent(chance))


def chance_for_team(chance: float) -> Markup:
    return say("The chance that they win together: <b>%(chance)s</b>", chance=percent(chance))


def chance_to_finish(within: Mapping[int, float], *, teamwork: bool) -> Markup:
    chances = listed(
        say_plural(
            "<b>%(chance)s</b> in %(num)s roll",
            "<b>%(chance)s</b> in %(num)s rolls",
            rolls,
            chance=percent(chance),
        )
        for rolls, chance in within.items()
    )
    if teamwork:
        return say("The chance that they finish together: %(chances)s", chances=chances)
    return say("The chance that anyone finishes: %(chances)s", chances=chances)


def no_chances() -> Markup:
    return say("With no difficulty, you judge the totals. Give one to see the chances.")

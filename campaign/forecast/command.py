"""`brink odds`: a run of Sanity Factors for one character, with no server or database."""

import argparse
import json
import sys
from collections.abc import Callable
from datetime import date

from sanity_rules.action import Horror, Table
from sanity_rules.chance import percent
from sanity_rules.errors import RuleError
from sanity_rules.odds.distribution import Distribution
from sanity_rules.odds.story import story_odds
from sanity_rules.sanity.mind import TRACK, Mind
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.rating import Factor, Rating
from sanity_rules.sanity.roll import SanityRoll
from sanity_rules.sanity.sheet import LORE, Sheet
from sanity_rules.sanity.system import SYSTEM
from sanity_rules.storyteller.person import Person

BAR = 30  # characters, for a certainty


class Contradiction(Exception):
    """Arguments that cannot all be true."""


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}, not {text}")
        return int(text)

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="brink odds",
        description="Exact odds for one character who meets these horrors in order, in one story, "
        "spending no Willpower.",
        epilog="example: brink odds ghoul=1/6 0/4 ghoul=1/6 --current 6 --wits 3",
    )
    add = parser.add_argument
    add(
        "factors",
        metavar="FACTOR",
        nargs="+",
        help="such as 1/6 or 0/10+2; ghoul=1/6 names a horror, so that its repeats share one cap",
    )
    add("--current", metavar="N", type=_between(0, TRACK), required=True, help="Current Sanity")
    add("--base", metavar="N", type=_between(1, TRACK), help="Base Sanity (default: Current)")
    add("--wits", metavar="N", type=_between(1, 5), default=2, help="Wits (default: 2)")
    add("--lore", metavar="N", type=_between(0, 5), default=0, help="Mythos Lore (default: 0)")
    add("--mythos", action="store_true", help="the horrors are of the Mythos, so Lore adds to Wits")
    add("--json", action="store_true", help="print the chances as JSON, unrounded")
    return parser


def _encounters(words: list[str], mythos: bool) -> list[SanityRoll]:
    factors: dict[str, Factor] = {}
    encounters = []
    for index, word in enumerate(words):
        name, _, text = word.rpartition("=")
        factor = Factor.parse(text)
        name = " ".join(name.split())
        key = f"={name.casefold()}" if name else str(index)
        if factors.setdefault(key, factor) != factor:
            raise Contradiction(
                f"“{name}” is given as both {factors[key]} and {factor}. "
                "A horror has one Factor: give each form its own name."
            )
        encounters.append(SanityRoll(Horror(key, Rating(factor, mythos=mythos))))
    return encounters


def _sheet(current: int, base: int, wits: int, lore: int) -> Sheet:
    if current > TRACK - lore:
        raise Contradiction(
            f"Mythos Lore {lore} leaves {TRACK - lore} dots on the track, "
            f"so Current cannot be {current}."
        )
    attributes = {**Person().attributes, "Wits": wits}
    person = Person(attributes=attributes, abilities={LORE: lore}, willpower=TRACK)
    return Sheet(person, Mind(base, current, crossed=lore))


def _table(end: Distribution, current: int) -> str:
    lines = ["Final Sanity"]
    for value, chance in reversed(end.values.items()):
        lines.append(f"  {value:>2}  {percent(chance):>6}  {'#' * round(chance * BAR)}".rstrip())
    lines += ["", "Worst state reached"]
    for state, chance in end.outcomes.items():
        lines.append(f"  {state.replace('_', ' ').title():<18}  {percent(chance):>6}")
    return "\n".join([*lines, "", f"Expected loss: {abs(end.change_from(current)):.2f}"])


def _explain(error: RuleError) -> str:
    """Only a refusal needs Django, which is slow to import. It reads none of Brink's settings."""
    from django.conf import settings

    if not settings.configured:
        settings.configure(USE_I18N=False, LANGUAGE_CODE="en")

    from campaign.presenters import registry  # noqa: F401  It registers the sentences.
    from campaign.words.refusals import explain

    return explain(error)


def main(argv: list[str]) -> int:
    parser = _parser()
    args = parser.parse_intermixed_args(argv)
    try:
        sheet = _sheet(args.current, args.base or max(args.current, 1), args.wits, args.lore)
        steps = _encounters(args.factors, args.mythos)
        end = story_odds(SYSTEM, sheet, steps, Table(Options(), date.min)).end
    except (Contradiction, RuleError) as error:
        reason = _explain(error) if isinstance(error, RuleError) else error
        print(f"{parser.prog}: {reason}", file=sys.stderr)
        return 2
    if args.json:
        sanity = {value: end.at(value) for value in range(args.current + 1)}
        print(json.dumps({"sanity": sanity, "state": end.outcomes}))
    else:
        print(_table(end, args.current))
    return 0

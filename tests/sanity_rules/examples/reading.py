"""The worked examples of docs/rules/, each paired with a function that plays it by the rules.

An example is a quotation that begins `*Example: its title.*`. Its dice are in backticks, and what
comes of them is in bold. Its function is given a `Play`, and returns what the bold parts must say.
"""

import re
from pathlib import Path

from sanity_rules import registry
from sanity_rules.action import Table
from sanity_rules.procedure import Throw, drive
from tests.sanity_rules.sanity.minds import TODAY

PAGES = Path(__file__).parents[3] / "docs" / "rules"
PLAYED = {}  # by system and title


def example(title, *systems):
    def register(function):
        PLAYED.update({(system, title): function for system in systems})
        return function

    return register


def written():
    """Each example's text, by system and title."""
    found = {}
    for system in registry.KEYS:
        page = (PAGES / f"{system}.md").read_text("utf-8")
        for title, text in re.findall(r"^> \*Example: (.+?)\.\*(.*\n(?:>.*\n)*)", page, re.M):
            found[system, title] = " ".join(text.replace("\n>", " ").split())
    return found


class Play:
    """Runs rules with an example's dice, in the order in which it gives them."""

    def __init__(self, system, text):
        self.system = registry.system(system)
        self.table = Table(self.system.options(), TODAY)
        self.dice = [tuple(map(int, each.split())) for each in re.findall(r"`([\d ]+)`", text)]
        self.claims = re.findall(r"\*\*(.+?)\*\*", text)

    def set_options(self, **options):
        self.table = Table(self.system.options(**options), TODAY)

    def __call__(self, action, sheet):
        return self.run(self.system.resolve(action, sheet, self.table))

    def run(self, procedure):
        def answer(roll):
            return Throw(roll, roll.check(self.dice.pop(0)))

        self.last = drive(procedure, answer)
        return self.last.result

    def fact(self, name):
        """The first fact with this id, in the rule that ran last."""
        return next(each for each in self.last.trace if getattr(each, "id", "") == name)

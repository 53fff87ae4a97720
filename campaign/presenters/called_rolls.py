"""Words for a roll of any trait. Each system subclasses `RollWords`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from markupsafe import Markup, escape

from campaign.presenters.dice import dice
from campaign.presenters.results import Subject, captions, sentence
from campaign.words.joining import listed
from campaign.words.numbers import signed
from campaign.words.translation import Text, label, label_in, say
from sanity_rules.action import O, S
from sanity_rules.bases import BaseView
from sanity_rules.called_roll import AnyCalledRoll, Resisted, Scored
from sanity_rules.dice import AnyRoll, RollRecord
from sanity_rules.loose_dice import LOOSE
from sanity_rules.procedure import Fact
from sanity_rules.scores import Score, Verdict
from sanity_rules.totals import SumWorking

V = TypeVar("V", bound=BaseView)
Traits = tuple[str, ...]  # the keys of what is rolled

VERDICTS = {
    Verdict.SUCCESS: label_in("a roll", "succeeds"),
    Verdict.DRAW: label_in("a roll", "draws"),
    Verdict.FAILURE: label_in("a roll", "fails"),
    Verdict.BOTCH: label_in("a roll", "botches"),
    Verdict.OPEN: "",
}


class Scale(NamedTuple):
    """A number on the form."""

    label: Text
    low: int
    high: int


class RolledItem(NamedTuple):
    """Something on a sheet that has a roll of its own, such as a power."""

    name: str
    cost: Text
    difficulty: int | None


class RollWords(ABC, Generic[S, O, V]):
    difficulty: Scale
    difficulties: Sequence[int] = ()  # if they are few enough to be buttons
    extra = Scale(label("Extra dice"), -10, 10)
    example: Text  # of what to type in the search box
    loose_example = label("3, or 2d6+3")
    fields: str | None = None  # a template of more fields for the form, given what was `asked`
    takes_any_name = False  # a call may name a task, and not a trait that someone has
    sheet_roll: str  # the id of the action that a sheet's own traits roll
    trait_fields: tuple[str, ...]  # its fields that name them
    usual_difficulty: int | None = None  # where there is one, a quick roll keeps any other

    @abstractmethod
    def traits(self, options: O, sheets: Iterable[S]) -> Mapping[str, Text]:
        """The label of all that can be rolled, by key: what is printed, and what sheets add."""

    def other_names(self) -> Mapping[str, Sequence[Text]]:
        """What else a trait is written as, by key."""
        return {}

    def rolls_with(self, trait: str) -> list[Traits]:
        """The rolls that one trait suggests, the likeliest first."""
        return [(trait,)]

    def pairs(self, first: Sequence[str], second: Sequence[str]) -> list[Traits]:
        """The rolls that take one trait from each."""
        return []

    def title(self, traits: Traits, options: O) -> Markup:
        labels = self.traits(options, ())
        return listed((labels.get(key, key) for key in traits), " + ")

    def title_on_sheet(self, traits: Traits, view: V, options: O) -> Markup:
        return self.title(traits, options)

    def item(self, key: str, sheet: S) -> RolledItem | None:
        """The one that a roll's `item` names, while it is on the sheet."""
        return None

    def opponent(self, name: str, traits: Traits, options: O) -> Markup:
        """Who resists, and with what."""
        return say("%(name)s: %(detail)s", name=name, detail=self.title(traits, options))

    def at_difficulty(self, difficulty: int) -> Markup:
        return say("difficulty %(difficulty)s", difficulty=difficulty)

    def picks(self, roll: AnyCalledRoll, sheet: S) -> Mapping[str, Text]:
        """The traits that the Storyteller may pick for a character, if the call leaves it open."""
        return {}

    def strength(self, roll: AnyRoll) -> Markup:
        """What a character would roll, beside their name on the form."""
        return dice(roll.count)

    def points(self, points: int) -> Markup:
        return escape(str(points))

    def outcome(self, score: Score) -> Markup:
        """Beside a name in a summary: `14, succeeds`."""
        return listed([self.points(score.points), VERDICTS[score.verdict]])

    def remark(self, facts: Iterable[Fact]) -> Markup:
        """What else a summary must say of one character's roll."""
        return Markup()

    def offer(self, roll: AnyCalledRoll, offer: Mapping[str, object], view: V) -> Text:
        """A button on its player's prompt."""
        return say("Roll")

    def terms(self, difficulty: int | None, *, resisted: bool, teamwork: bool) -> Markup:
        return listed(
            [
                difficulty and self.at_difficulty(difficulty),
                resisted and say("resisted"),
                teamwork and say("teamwork"),
            ],
            " · ",
        )

    def asked(self, roll: AnyCalledRoll) -> Markup:
        """Under the title of its prompt."""
        resisted = roll.opposing or roll.against_dice is not None
        return listed(
            [
                self.terms(roll.difficulty, resisted=resisted, teamwork=roll.teamwork),
                roll.extra and say("%(dice)s extra", dice=signed(roll.extra)),
                roll.round > 1 and say("roll %(number)s", number=roll.round),
            ],
            " · ",
        )


AnyRollWords = RollWords[Any, Any, Any]


@sentence.register
def scored(fact: Scored, who: Subject) -> Markup:
    return Markup()


@sentence.register
def resisted(fact: Resisted, who: Subject) -> Markup:
    if not fact.lead:
        return say("Resisted, it is a <strong>draw</strong>.")
    values = {"name": who.name, "lead": abs(fact.lead)}
    if fact.lead > 0:
        return say("Resisted, %(name)s <strong>wins by %(lead)s</strong>.", **values)
    return say("Resisted, %(name)s <strong>loses by %(lead)s</strong>.", **values)


@captions(LOOSE)
def loose(roll: RollRecord[SumWorking]) -> Markup:
    return say("%(count)sd%(sides)s", count=roll.count, sides=roll.sides)

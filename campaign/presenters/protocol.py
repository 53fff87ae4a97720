"""What the shared pages ask of every system."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from markupsafe import Markup

from campaign.presenters.attacks import AttackWords
from campaign.presenters.called_rolls import AnyRollWords
from campaign.presenters.cards import Guidance
from campaign.presenters.foes import AnyFoeCard
from campaign.presenters.health import Amounts, Health
from campaign.presenters.house_rules import HouseRule
from campaign.presenters.staging import Staging
from campaign.words.translation import Text
from sanity_rules.action import Action, O, S
from sanity_rules.bases import BaseOptions, BaseRating, BaseSheet, BaseView
from sanity_rules.dice import RollRecord, Working
from sanity_rules.recovery import Plan

V = TypeVar("V", bound=BaseView)
R = TypeVar("R", bound=BaseRating, contravariant=True)
P = TypeVar("P", bound=Plan, contravariant=True)

Offer = Mapping[str, object]  # the values of an action's `choices`


class Topic(NamedTuple):
    """A kind of log entry."""

    label: Text
    anchor: str  # of its heading in the rules reference


@dataclass(frozen=True)
class ListPage:
    """The page of one of the lists that a campaign keeps, such as its armoury."""

    link: Text
    title: Text
    intro: Text
    new: Text  # "A new gun"
    add: Text  # "Add the gun"
    add_first: Text  # "Add the first gun."
    form: str  # a template, given `typed`, `preview` and `options`
    card: str  # a template, given `item` and `options`
    take: str | None = None  # a template, given `item` and a character `c`
    is_numbered: bool = False  # a die picks from it, so it keeps its order
    shown: Callable[[str], Text] = str  # an item's name, as it is read


@dataclass(frozen=True)
class About:
    title: Text
    summary: Text
    credit: Text
    call: Text  # the button that calls a horror's roll
    call_any: Text  # the heading of the Table's search box
    group_actions: Text  # the heading of the table's menu of them
    topics: Mapping[str, Topic]
    lists: Mapping[str, ListPage] = field(default_factory=dict)  # by their field of the options
    gentler_words: Text = ""  # empty if the system has none
    rating_key: Text = ""  # how to read a rating


@dataclass(frozen=True)
class OddsLabels:
    gauge: Text
    outcomes: Mapping[str, Text]
    assumes: Text  # what a story's odds take for granted
    gauge_means: Text = ""
    awards: Mapping[str, Text] = field(default_factory=dict)  # by action id
    # For an award that takes more than numbers: the template of its fields, and its terms in words.
    award_forms: Mapping[str, str] = field(default_factory=dict)
    award_terms: Mapping[str, Callable[[Any], Text]] = field(default_factory=dict)
    flags: Mapping[str, Text] = field(default_factory=dict)  # the rating's yes-or-no fields


@dataclass(frozen=True)
class DowntimeLabels:
    gauge: Text
    marks: Mapping[str, Text]
    goals: Mapping[str, Text]
    aim: Text  # the first goal, as a noun: "reaching Base"
    afflictions: Mapping[str, Text]  # by kind


@dataclass(frozen=True)
class Templates:
    """The system's parts of shared pages. Each is given `seat`, and what is named beside it."""

    # A character, `c`.
    mind: str  # the sheet's first screen
    body: str  # its other parts, also given `others`, the characters that it can aim at
    overrides: str  # what a Storyteller sets by hand
    card: str  # at the table
    printed: str
    printed_brief: str  # on the printed party
    # The call form, with its query as `asked`.
    improvise: str
    # The table, with its `party`.
    group_actions: str
    # A downtime's planner: `plan`, the `view` of the sheet that it will find, `carer_field`,
    # `tome_field`, and `has_tome` if one is picked.
    plan: str

    circumstances: str | None = None  # on the call form: `asked`
    after_call: str | None = None  # below it: `entity`, if one is chosen, and `party`
    beside_horror: str | None = None  # on the table: `horror` and its `rating`
    session_awards: str | None = None
    story_awards: str | None = None
    above_amounts: str | None = None  # under a card's health track: `c`
    prompt: str | None = None  # under a prompt's title: `p`
    questions: str | None = None  # above the offers of an action that has any: its character, `c`
    penalties: str | None = None  # in plain sight in the form of a sheet's roll: `c`


@dataclass(frozen=True, slots=True)
class Viewed(Generic[V, O]):
    """A sheet as one reader may know it. A withheld field of the `view` is None."""

    view: V
    options: O
    is_draft: bool
    is_lost: bool
    for_storyteller: bool
    horror_name: Callable[[str], str]  # from its key


class Stamp(NamedTuple):
    """The state of a mind, in a word."""

    label: Text
    tone: Literal["", "warning", "dire"] = ""


Strain = Literal["", "frayed", "brink"]


def strain_of(left: int, *, frayed: int, brink: int = 1) -> Strain:
    return "brink" if left <= brink else "frayed" if left <= frayed else ""


class SheetDisplay(Protocol):
    """A sheet's words and figures, ready to lay out. A system adds what its own templates need."""

    @property
    def stamp(self) -> Stamp: ...

    @property
    def strain(self) -> Strain:
        """How near the mind is to its end, as far as the reader may know. The sheet shows it."""

    @property
    def health(self) -> Health: ...

    @property
    def standing(self) -> Markup:
        """A line for the Storyteller's call form."""


@dataclass(frozen=True, slots=True)
class Asked(Generic[S, O, V]):
    """A waiting action as one reader may know it."""

    action: type[Action[S, O]]
    heading: str  # the action's own
    offers: Sequence[Offer]  # empty once the choice is made
    typing: RollRecord[Working] | None  # the roll for which the reader may type real dice
    sheet: Viewed[V, O]


@dataclass(frozen=True, slots=True)
class PromptWords:
    title: Text
    offers: Sequence[Text]  # a button's label for each
    subtitle: Text = ""
    notes: Sequence[Markup] = ()  # paragraphs
    folds_offers: bool = False  # they are too long to show at once for a whole party


class Presenter(Protocol[S, O, V, R, P]):
    """A system's words. Its package also registers its sentences, captions and refusals."""

    about: About
    odds: OddsLabels
    downtime: DowntimeLabels
    rolls: AnyRollWords
    attacks: AttackWords
    templates: Templates
    guidance: Guidance[O, V]
    staging: Staging[V]
    health_amounts: Sequence[Amounts]  # what a character's card offers, each posting an action
    foe_card: AnyFoeCard

    def sheet(self, viewed: Viewed[V, O]) -> SheetDisplay: ...

    def field(self, path: Sequence[str]) -> Text:
        """What the log calls a field of the sheet that was set by hand."""

    def house_rules(self, options: O) -> Sequence[HouseRule]: ...

    def rating(self, rating: R, options: O) -> Markup:
        """In full, beside a horror's name."""

    def brief_rating(self, rating: R) -> Markup:
        """In a table of ratings."""

    def explain_rating(self, rating: R) -> Markup:
        """What it means, on the call form. It may be empty."""

    def exemption(self, reason: str) -> Text: ...

    def choice(self, offer: Offer) -> Text:
        """One way to answer an encounter, above its odds."""

    def prompt(self, asked: Asked[S, O, V]) -> PromptWords: ...

    def plan(self, plan: P, carer: str) -> Markup:
        """A downtime plan in a line. `carer` is the name of the character who treats, if any."""


AnyPresenter = Presenter[BaseSheet, BaseOptions, BaseView, BaseRating, Plan]

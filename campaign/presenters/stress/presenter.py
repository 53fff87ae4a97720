from collections.abc import Sequence

from markupsafe import Markup, escape

from campaign.presenters.attacks import AttackWords
from campaign.presenters.called_rolls import AnyRollWords
from campaign.presenters.foes import AnyFoeCard
from campaign.presenters.house_rules import HouseRule
from campaign.presenters.protocol import Asked, Offer, Presenter, PromptWords, Templates, Viewed
from campaign.presenters.stress import (  # noqa: F401
    brink_sentences,
    captions,
    fields,
    labels,
    recap,
    refusals,
    rest_sentences,
    roll_sentences,
    traits,
)
from campaign.presenters.stress.attacks import Attacks
from campaign.presenters.stress.called_rolls import CalledWords
from campaign.presenters.stress.cards import GUIDANCE
from campaign.presenters.stress.foe_card import FoeCard
from campaign.presenters.stress.house_rules import house_rules
from campaign.presenters.stress.prompts import prompt
from campaign.presenters.stress.sheet import StressSheet
from campaign.presenters.stress.staging import STAGING
from campaign.words.translation import Text, label, label_in, say
from sanity_rules.stress.downtime import Activity, Plan
from sanity_rules.stress.options import Entry, Options
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.sheet import Sheet
from sanity_rules.stress.view import View


class StressPresenter:
    about = labels.ABOUT
    odds = labels.ODDS
    downtime = labels.DOWNTIME
    edges = labels.EDGES
    health_amounts = labels.HEALTH_AMOUNTS
    rolls: AnyRollWords = CalledWords()
    guidance = GUIDANCE
    staging = STAGING
    attacks: AttackWords = Attacks()
    foe_card: AnyFoeCard = FoeCard()
    templates = Templates(
        mind="stress/mind.html",
        body="stress/body.html",
        overrides="stress/overrides.html",
        above_amounts="stress/damage_dice.html",
        card="stress/card.html",
        printed="stress/printed.html",
        printed_brief="stress/printed_brief.html",
        improvise="stress/improvise.html",
        group_actions="stress/group_actions.html",
        plan="stress/plan.html",
        circumstances="stress/circumstances.html",
        session_awards="stress/session_awards.html",
        story_awards="stress/story_awards.html",
        prompt="stress/prompt.html",
    )

    def sheet(self, viewed: Viewed[View, Options]) -> StressSheet:
        return StressSheet(viewed)

    def field(self, path: Sequence[str]) -> Text:
        return fields.field(path)

    def house_rules(self, options: Options) -> Sequence[HouseRule]:
        return house_rules(options)

    def rating(self, rating: Rating, options: Options) -> Markup:
        return self.brief_rating(rating)

    def brief_rating(self, rating: Rating) -> Markup:
        damage = traits.damage_words(rating.damage)
        if not rating.save_ability:
            return damage
        return say(
            "%(damage)s, DC %(dc)s %(ability)s for half",
            damage=damage,
            dc=rating.save_dc,
            ability=traits.SHORT_ABILITIES[rating.save_ability],
        )

    def explain_rating(self, rating: Rating) -> Markup:
        return Markup()

    def exemption(self, reason: str) -> Text:
        """Immunity is the only one."""
        return label("they are immune to all of it")

    def choice(self, offer: Offer) -> Text:
        return labels.EDGES[str(offer["edge"])] if "edge" in offer else ""

    def prompt(self, asked: Asked[Sheet, Options, View]) -> PromptWords:
        return prompt(asked)

    def plan(self, plan: Plan, carer: str) -> Markup:
        if plan.activity is Activity.WORK and plan.subject:
            return say("Work: %(subject)s", subject=plan.subject)
        return escape(labels.PLANS[plan.activity])

    @property
    def save_choices(self) -> dict[str, Text]:
        """The abilities that an improvised horror can allow a save with."""
        return {"": label_in("save", "None"), **traits.ABILITIES}

    def breakdown_face(self, entry: Entry, options: Options) -> Markup:
        """The roll that picks this line of the Breakdown table."""
        face, sides = options.breakdowns.index(entry) + 1, len(options.breakdowns)
        return say("On a %(face)s of a d%(sides)s", face=face, sides=sides)


PRESENTER: Presenter[Sheet, Options, View, Rating, Plan] = StressPresenter()

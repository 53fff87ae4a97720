from collections.abc import Mapping, Sequence

from markupsafe import Markup

from campaign.presenters.attacks import AttackWords
from campaign.presenters.called_rolls import AnyRollWords
from campaign.presenters.fields import field_label
from campaign.presenters.foes import AnyFoeCard
from campaign.presenters.house_rules import Amount, HouseRule
from campaign.presenters.protocol import Offer, Presenter, Templates, Viewed
from campaign.presenters.warhawks import (  # noqa: F401
    amounts,
    captions,
    house_rules,
    labels,
    recap,
    refusals,
    rest,
    sentences,
    shooting,
)
from campaign.presenters.warhawks.attacks import Attacks
from campaign.presenters.warhawks.called_rolls import CalledWords
from campaign.presenters.warhawks.cards import GUIDANCE
from campaign.presenters.warhawks.foe_card import FoeCard
from campaign.presenters.warhawks.guns import GunDisplay, GunForm
from campaign.presenters.warhawks.prompts import prompt
from campaign.presenters.warhawks.sheet import SheetDisplay
from campaign.presenters.warhawks.staging import STAGING
from campaign.words.translation import Text, say
from sanity_rules.warhawks.guns import Gun
from sanity_rules.warhawks.options import Options, Power, Stat
from sanity_rules.warhawks.rest import Plan
from sanity_rules.warhawks.sheet import Sheet
from sanity_rules.warhawks.strain import Rating
from sanity_rules.warhawks.view import View


class WarhawksPresenter:
    about = labels.ABOUT
    odds = labels.ODDS
    downtime = labels.DOWNTIME
    health_amounts = labels.HEALTH_AMOUNTS
    rolls: AnyRollWords = CalledWords()
    guidance = GUIDANCE
    staging = STAGING
    attacks: AttackWords = Attacks()
    foe_card: AnyFoeCard = FoeCard()
    templates = Templates(
        mind="warhawks/mind.html",
        body="warhawks/body.html",
        overrides="warhawks/overrides.html",
        card="warhawks/card.html",
        printed="warhawks/printed.html",
        printed_brief="warhawks/printed_brief.html",
        improvise="warhawks/improvise.html",
        group_actions="warhawks/group_actions.html",
        plan="warhawks/plan.html",
        circumstances="warhawks/circumstances.html",
        session_awards="warhawks/session_awards.html",
        story_awards="warhawks/story_awards.html",
        prompt="warhawks/prompt.html",
    )

    def sheet(self, viewed: Viewed[View, Options]) -> SheetDisplay:
        return SheetDisplay(viewed)

    def field(self, path: Sequence[str]) -> Text:
        name = path[-1] if path else ""
        return labels.FIELDS.get(name, field_label(name))

    def house_rules(self, options: Options) -> Sequence[HouseRule]:
        return house_rules.house_rules(options)

    def rating(self, rating: Rating, options: Options) -> Markup:
        return self.brief_rating(rating)

    def brief_rating(self, rating: Rating) -> Markup:
        return amounts.stress(rating.stress)

    def explain_rating(self, rating: Rating) -> Markup:
        return Markup()

    def exemption(self, reason: str) -> Text:
        """Nobody is exempt from a stress test."""
        return ""

    def choice(self, offer: Offer) -> Text:
        """A stress test has only one way to be answered."""
        return ""

    prompt = staticmethod(prompt)

    def plan(self, plan: Plan, carer: str) -> Markup:
        return say("On duty") if plan.on_duty else say("Rest")

    # The rest is for Warhawks' own templates.

    stat_name_rules = labels.STAT_NAME_RULES

    def stat_choices(self, options: Options) -> dict[Stat, Text]:
        return {stat: labels.stat_label(options.stat_names.of(stat)) for stat in Stat}

    def nights_rest_rule(self, options: Options, for_storyteller: bool) -> Amount:
        return house_rules.nights_rest(options, for_storyteller)

    def workshop_rules(self, options: Options) -> list[list[Amount]]:
        return house_rules.workshop_rows(options.workshop)

    def gun(self, gun: Gun) -> GunDisplay:
        return GunDisplay(gun)

    def gun_form(self, typed: Mapping[str, str], preview: Gun | None, options: Options) -> GunForm:
        return GunForm(typed, preview, options.workshop)

    def power_cost(self, power: Power) -> Markup:
        return amounts.power_cost(power)


PRESENTER: Presenter[Sheet, Options, View, Rating, Plan] = WarhawksPresenter()

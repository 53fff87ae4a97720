from collections.abc import Sequence

from markupsafe import Markup

from campaign.presenters.attacks import AttackWords
from campaign.presenters.called_rolls import AnyRollWords
from campaign.presenters.foes import AnyFoeCard
from campaign.presenters.house_rules import HouseRule
from campaign.presenters.protocol import Offer, Presenter, Templates, Viewed
from campaign.presenters.storyteller import experience, therapy
from campaign.presenters.storyteller.attacks import Attacks
from campaign.presenters.storyteller.called_rolls import PoolWords
from campaign.presenters.storyteller.foe_card import FoeCard
from campaign.presenters.storyteller.health import HEALTH_AMOUNTS
from campaign.presenters.storyteller.labels import person_field
from campaign.presenters.virtue import (  # noqa: F401
    captions,
    labels,
    permanent,
    recap,
    refusals,
    temporary,
)
from campaign.presenters.virtue.cards import GUIDANCE
from campaign.presenters.virtue.house_rules import house_rules
from campaign.presenters.virtue.prompts import prompt
from campaign.presenters.virtue.sheet import VirtueSheet, mind_of
from campaign.presenters.virtue.staging import STAGING
from campaign.words.joining import listed, semicolon
from campaign.words.translation import Text, label, say
from sanity_rules.storyteller.actions import OrdinaryRoll
from sanity_rules.virtue.downtime import Plan
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.rating import Rating
from sanity_rules.virtue.sheet import LORE, Sheet
from sanity_rules.virtue.view import View


class VirtuePresenter:
    about = labels.ABOUT
    odds = labels.ODDS
    downtime = labels.DOWNTIME
    health_amounts = HEALTH_AMOUNTS
    foe_card: AnyFoeCard = FoeCard()
    routines = labels.ROUTINES
    purchase_menus = staticmethod(experience.purchase_menus)
    rolls: AnyRollWords = PoolWords(LORE, "storyteller/roll_fields.html", OrdinaryRoll.id)
    guidance = GUIDANCE
    staging = STAGING
    attacks: AttackWords = Attacks()
    templates = Templates(
        mind="virtue/mind.html",
        body="storyteller/body.html",
        overrides="virtue/overrides.html",
        card="virtue/card.html",
        printed="virtue/print/sheet.html",
        printed_brief="virtue/print/brief.html",
        improvise="virtue/improvise.html",
        group_actions="virtue/group_actions.html",
        plan="virtue/plan.html",
        after_call="virtue/lore.html",
        session_awards="storyteller/awards/session.html",
        story_awards="storyteller/awards/story.html",
    )

    def sheet(self, viewed: Viewed[View, Options]) -> VirtueSheet:
        return VirtueSheet(viewed)

    def field(self, path: Sequence[str]) -> Text:
        if path[0] == "mind" and path[-1] in labels.MIND_FIELDS:
            return labels.MIND_FIELDS[path[-1]]
        return person_field(path)

    def house_rules(self, options: Options) -> Sequence[HouseRule]:
        return house_rules(options)

    def rating(self, rating: Rating, options: Options) -> Markup:
        return listed(_terms(rating), " · ")

    def brief_rating(self, rating: Rating) -> Markup:
        return listed(_terms(rating))

    def explain_rating(self, rating: Rating) -> Markup:
        return Markup()

    def exemption(self, reason: str) -> Text:
        """Nobody is exempt from a Sanity check."""
        return ""

    def choice(self, offer: Offer) -> Text:
        return label("With Willpower") if offer.get("willpower") else label("Without Willpower")

    prompt = staticmethod(prompt)

    def plan(self, plan: Plan, carer: str) -> Markup:
        routine, _help = labels.ROUTINES[plan.meditation]
        if plan.wants_carer:
            routine = therapy.plan_line(plan, carer)
        sanity = plan.buy_sanity and say("buy a Permanent point")
        return listed([routine, experience.buying(plan.purchases), sanity], semicolon())

    def price_of_sanity(self, view: View) -> int:
        return mind_of(view).quote.cost


def _terms(rating: Rating) -> list[Markup]:
    return [
        say("difficulty %(difficulty)s", difficulty=rating.difficulty),
        say("loss %(loss)s", loss=rating.loss),
    ]


PRESENTER: Presenter[Sheet, Options, View, Rating, Plan] = VirtuePresenter()

from collections.abc import Sequence

from markupsafe import Markup, escape

from campaign.presenters.attacks import AttackWords
from campaign.presenters.called_rolls import AnyRollWords
from campaign.presenters.dice import dice
from campaign.presenters.fields import field_label
from campaign.presenters.foes import AnyFoeCard
from campaign.presenters.house_rules import HouseRule
from campaign.presenters.protocol import Asked, Offer, Presenter, PromptWords, Templates, Viewed
from campaign.presenters.warp import captions, labels, recap, refusals, sentences  # noqa: F401
from campaign.presenters.warp.attacks import Attacks
from campaign.presenters.warp.called_rolls import CalledWords
from campaign.presenters.warp.cards import GUIDANCE
from campaign.presenters.warp.foe_card import FoeCard
from campaign.presenters.warp.house_rules import house_rules
from campaign.presenters.warp.prompts import prompt
from campaign.presenters.warp.sheet import WarpSheet, mind_of
from campaign.presenters.warp.staging import STAGING
from campaign.words.translation import Text, label, say
from sanity_rules.warp.downtime import Plan
from sanity_rules.warp.options import Options
from sanity_rules.warp.rating import Rating
from sanity_rules.warp.sheet import Sheet
from sanity_rules.warp.view import View


class WarpPresenter:
    about = labels.ABOUT
    odds = labels.ODDS
    downtime = labels.DOWNTIME
    activities = labels.ACTIVITIES
    health_amounts = labels.HEALTH_AMOUNTS
    rolls: AnyRollWords = CalledWords()
    guidance = GUIDANCE
    staging = STAGING
    attacks: AttackWords = Attacks()
    foe_card: AnyFoeCard = FoeCard()
    templates = Templates(
        mind="warp/mind.html",
        body="warp/body.html",
        overrides="warp/overrides.html",
        card="warp/card.html",
        printed="warp/print/sheet.html",
        printed_brief="warp/print/brief.html",
        improvise="warp/improvise.html",
        group_actions="warp/group_actions.html",
        plan="warp/plan.html",
        session_awards="warp/session_awards.html",
        prompt="warp/prompt.html",
    )

    def sheet(self, viewed: Viewed[View, Options]) -> WarpSheet:
        return WarpSheet(viewed)

    def field(self, path: Sequence[str]) -> Text:
        fields = labels.FIELDS
        return fields.get(".".join(path[-2:])) or fields.get(path[-1], field_label(path[-1]))

    def house_rules(self, options: Options) -> Sequence[HouseRule]:
        return house_rules(options)

    def rating(self, rating: Rating, options: Options) -> Markup:
        return dice(rating.dice)

    def brief_rating(self, rating: Rating) -> Markup:
        return dice(rating.dice)

    def explain_rating(self, rating: Rating) -> Markup:
        return Markup()

    def exemption(self, reason: str) -> Text:
        """Nobody is exempt from a Madness roll."""
        return ""

    def choice(self, offer: Offer) -> Text:
        return str(offer.get("trait", ""))

    def prompt(self, asked: Asked[Sheet, Options, View]) -> PromptWords:
        return prompt(asked)

    def plan(self, plan: Plan, carer: str) -> Markup:
        activity, _help = labels.ACTIVITIES[plan.activity]
        if carer:
            return say("%(plan)s, from %(carer)s", plan=activity, carer=carer)
        return escape(activity)

    def traits_to_mend(self, view: View) -> dict[str, Text]:
        """The planner's choices, by key. There are none unless several Traits are cracked."""
        damage = mind_of(view).damage
        cracked = {key: trait.name for key, trait in view.traits.items() if damage[key].cracks}
        return {"": label("The nearest to breaking"), **cracked} if len(cracked) > 1 else {}


PRESENTER: Presenter[Sheet, Options, View, Rating, Plan] = WarpPresenter()

"""The presenter, which gathers the words of this package for the shared pages."""

from collections.abc import Sequence

from markupsafe import Markup, escape

from campaign.presenters.attacks import AttackWords
from campaign.presenters.called_rolls import AnyRollWords
from campaign.presenters.dice import dice
from campaign.presenters.foes import AnyFoeCard
from campaign.presenters.house_rules import HouseRule
from campaign.presenters.protocol import Asked, Offer, Presenter, PromptWords, Templates, Viewed
from campaign.presenters.sanity import captions, labels, refusals, sentences  # noqa: F401
from campaign.presenters.sanity.cards import GUIDANCE
from campaign.presenters.sanity.house_rules import house_rules
from campaign.presenters.sanity.prompts import prompt
from campaign.presenters.sanity.sheet import SanityDisplay
from campaign.presenters.sanity.staging import STAGING
from campaign.presenters.storyteller import experience, therapy
from campaign.presenters.storyteller.attacks import Attacks
from campaign.presenters.storyteller.called_rolls import PoolWords
from campaign.presenters.storyteller.foe_card import FoeCard
from campaign.presenters.storyteller.health import HEALTH_AMOUNTS
from campaign.presenters.storyteller.labels import person_field
from campaign.words.joining import listed, semicolon
from campaign.words.translation import Text, label, say
from sanity_rules.sanity.downtime import Activity, Plan
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.sanity.rating import Rating
from sanity_rules.sanity.sheet import LORE, Sheet
from sanity_rules.sanity.view import View


class SanityPresenter:
    about = labels.ABOUT
    odds = labels.ODDS
    downtime = labels.DOWNTIME
    health_amounts = HEALTH_AMOUNTS
    rolls: AnyRollWords = PoolWords(LORE, "sanity/roll_fields.html", OrdinaryRoll.id)
    guidance = GUIDANCE
    staging = STAGING
    attacks: AttackWords = Attacks("sanity/attack.html")
    foe_card: AnyFoeCard = FoeCard()
    templates = Templates(
        mind="sanity/mind.html",
        body="storyteller/body.html",
        overrides="sanity/overrides.html",
        card="sanity/card.html",
        printed="sanity/printed.html",
        printed_brief="sanity/printed_brief.html",
        improvise="sanity/improvise.html",
        group_actions="sanity/group_actions.html",
        plan="sanity/plan.html",
        after_call="sanity/inure.html",
        beside_horror="sanity/defeated.html",
        session_awards="storyteller/awards/session.html",
        questions="sanity/parts/touching.html",
        penalties="sanity/parts/penalties.html",
        story_awards="sanity/story_awards.html",
    )

    # For the downtime planner's template.
    activities = labels.ACTIVITIES
    purchase_menus = staticmethod(experience.purchase_menus)

    def sheet(self, viewed: Viewed[View, Options]) -> SanityDisplay:
        return SanityDisplay(viewed)

    def field(self, path: Sequence[str]) -> Text:
        match path:
            case ["mind", "tallies", _]:
                return label("story tally for one horror")
            case ["mind", *_, name] if name in labels.FIELDS:
                return labels.FIELDS[name]
        return person_field(path)

    def house_rules(self, options: Options) -> Sequence[HouseRule]:
        return house_rules(options)

    def rating(self, rating: Rating, options: Options) -> Markup:
        parts = [
            rating.factor,
            rating.flat_loss and say("flat loss %(dots)s", dots=rating.flat_loss),
            options.mythos and rating.lore and say("%(dots)s Lore", dots=rating.lore),
            rating.schedule is not None and say("Schedule %(rank)s", rank=rating.schedule),
            options.mythos and rating.mythos and say("Mythos"),
        ]
        return listed(parts, " · ")

    def brief_rating(self, rating: Rating) -> Markup:
        return escape(rating.factor or "")

    def explain_rating(self, rating: Rating) -> Markup:
        if not (factor := rating.factor):
            return Markup()
        if factor.automatic:
            return say(
                "Those who pass lose exactly %(dots)s Sanity. "
                "Against those who fail it rolls %(dice)s, and takes at least %(dots)s.",
                dots=factor.automatic,
                dice=dice(factor.y),
            )
        return say(
            "Against those who pass it rolls %(dice)s, and against those who fail, %(y)s.",
            dice=dice(factor.x),
            y=factor.y,
        )

    def exemption(self, reason: str) -> Text:
        return labels.EXEMPTIONS[reason]

    def choice(self, offer: Offer) -> Text:
        return label("With Willpower") if offer.get("willpower") else label("Without Willpower")

    def prompt(self, asked: Asked[Sheet, Options, View]) -> PromptWords:
        return prompt(asked)

    def plan(self, plan: Plan, carer: str) -> Markup:
        willpower = plan.wants_tome and plan.willpower and say("Willpower on any Sanity Roll")
        return listed(
            [_activity(plan, carer), willpower, experience.buying(plan.purchases)], semicolon()
        )


def _activity(plan: Plan, carer: str) -> Text:
    activity, _help = labels.ACTIVITIES[plan.activity]
    if plan.activity is Activity.REST:
        return activity
    if plan.activity is not Activity.THERAPY:
        if not plan.subject:
            return activity
        return say("%(name)s: %(detail)s", name=activity, detail=plan.subject)
    return therapy.plan_line(plan, carer)


PRESENTER: Presenter[Sheet, Options, View, Rating, Plan] = SanityPresenter()

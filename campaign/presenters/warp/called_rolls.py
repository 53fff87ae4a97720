"""Words for a called roll. Whoever lacks the Trait that it names picks one, or goes untrained."""

from collections.abc import Iterable, Mapping

from django.utils.text import capfirst
from markupsafe import Markup

from campaign.presenters.actions import TITLES
from campaign.presenters.called_rolls import RollWords, Scale, Traits
from campaign.presenters.dice import dice
from campaign.presenters.results import captions
from campaign.words.joining import listed
from campaign.words.translation import Text, label, say
from sanity_rules.called_roll import AnyCalledRoll
from sanity_rules.dice import RollRecord
from sanity_rules.procedure import Fact
from sanity_rules.totals import SumWorking
from sanity_rules.warp.called_roll import RESISTANCE, CalledRoll, trait_names
from sanity_rules.warp.options import Options
from sanity_rules.warp.ordinary import Rolled, TraitRoll
from sanity_rules.warp.sheet import Sheet
from sanity_rules.warp.view import View

TITLES[CalledRoll.id] = label("A roll")


class CalledWords(RollWords[Sheet, Options, View]):
    difficulty = Scale(label("Number to beat"), 1, 60)
    extra = Scale(label("Bonus or penalty dice"), -5, 5)
    example = label("notice 7")
    sheet_roll, trait_fields = TraitRoll.id, ("trait",)
    takes_any_name = True

    def traits(self, options: Options, sheets: Iterable[Sheet]) -> Mapping[str, Text]:
        names = {trait.name for sheet in sheets for trait in sheet.traits.values()}
        return {name: name for name in sorted(names - {""})}

    def at_difficulty(self, difficulty: int) -> Markup:
        return say("against %(number)s", number=difficulty)

    def title(self, traits: Traits, options: Options) -> Markup:
        return listed(map(capfirst, traits))

    def title_on_sheet(self, traits: Traits, view: View, options: Options) -> Markup:
        names = [view.traits[key].name for key in traits if key in view.traits]
        return listed(names) or say("Anything else")

    def picks(self, roll: AnyCalledRoll, sheet: Sheet) -> Mapping[str, Text]:
        assert isinstance(roll, CalledRoll)
        if roll.named_trait(sheet):
            return {}
        return {"": label("No Trait, or ask"), **trait_names(sheet)}

    def remark(self, facts: Iterable[Fact]) -> Markup:
        is_unhinged = any(isinstance(fact, Rolled) and fact.unhinged for fact in facts)
        return say("unhinged") if is_unhinged else Markup()

    def offer(self, roll: AnyCalledRoll, offer: Mapping[str, object], view: View) -> Text:
        if trait := view.traits.get(str(offer["trait"])):
            return say("%(trait)s, %(dice)s", trait=trait.name, dice=dice(trait.dice))
        is_named = roll.traits[0].casefold() in (t.name.casefold() for t in view.traits.values())
        return say("Roll") if is_named else say("No Trait fits")


@captions(RESISTANCE)
def resistance(roll: RollRecord[SumWorking]) -> Markup:
    return say("The other side, once for everyone: %(pool)s", pool=dice(roll.count))

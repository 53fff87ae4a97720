"""Words for a check or a save that is called for."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup, escape

from campaign.presenters.actions import TITLES
from campaign.presenters.called_rolls import RollWords, Scale, Traits
from campaign.presenters.stress.labels import EDGES
from campaign.presenters.stress.traits import ABILITIES, SKILLS, roll_label
from campaign.words.joining import listed
from campaign.words.numbers import signed
from campaign.words.translation import Text, label, label_in, plain, say
from sanity_rules.called_roll import AnyCalledRoll
from sanity_rules.dice import AnyRoll
from sanity_rules.stress import hero
from sanity_rules.stress.called_roll import CalledRoll
from sanity_rules.stress.checks import INITIATIVE, Check, Test, roll_name
from sanity_rules.stress.d20 import D20, Edge
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet
from sanity_rules.stress.view import View

TITLES[CalledRoll.id] = label("A check or a save")

SAVES = [roll_name(key, Test.SAVE) for key in ABILITIES]
SAVING_THROWS = {
    "Strength": label_in("spellings, with commas between", "Strength saving throw"),
    "Dexterity": label_in("spellings, with commas between", "Dexterity saving throw"),
    "Constitution": label_in("spellings, with commas between", "Constitution saving throw"),
    "Intelligence": label_in("spellings, with commas between", "Intelligence saving throw"),
    "Wisdom": label_in("spellings, with commas between", "Wisdom saving throw"),
    "Charisma": label_in("spellings, with commas between", "Charisma saving throw"),
}


class CalledWords(RollWords[Sheet, Options, View]):
    difficulty = Scale(label("DC"), 1, 40)
    extra = Scale(label("Bonus"), -10, 10)
    loose_example = label("2d6+3")
    example = label("wis save")
    sheet_roll, trait_fields = Check.id, ("name",)
    fields = "stress/roll_fields.html"
    edges = EDGES

    def traits(self, options: Options, sheets: Iterable[Sheet]) -> Mapping[str, Text]:
        return {key: plain(roll_label(key)) for key in (*ABILITIES, *SAVES, *SKILLS, INITIATIVE)}

    def other_names(self) -> Mapping[str, Sequence[Text]]:
        """As adventures write them."""
        names = {key: [say("%(trait)s check", trait=name)] for key, name in ABILITIES.items()}
        for key, spellings in SAVING_THROWS.items():
            names[roll_name(key, Test.SAVE)] = [escape(n.strip()) for n in spellings.split(",")]
        for key, name in SKILLS.items():
            in_full = say(
                "%(ability)s (%(skill)s)", ability=ABILITIES[hero.SKILLS[key]], skill=name
            )
            names[key] = [in_full, *(say("%(trait)s check", trait=n) for n in (name, in_full))]
        return {key: [plain(name) for name in each] for key, each in names.items()}

    def title(self, traits: Traits, options: Options) -> Markup:
        return listed(map(roll_label, traits))

    def at_difficulty(self, difficulty: int) -> Markup:
        return say("DC %(dc)s", dc=difficulty)

    def strength(self, roll: AnyRoll) -> Markup:
        assert isinstance(roll, D20)
        return listed([signed(roll.modifier)])

    def offer(self, roll: AnyCalledRoll, offer: Mapping[str, object], view: View) -> Text:
        assert isinstance(roll, CalledRoll)
        return say("Roll") if offer["edge"] == roll.edge == Edge.NONE else EDGES[str(offer["edge"])]

"""Words for a stat roll that is called for."""

from collections.abc import Iterable, Mapping

from campaign.presenters.actions import TITLES
from campaign.presenters.called_rolls import RollWords, Scale
from campaign.presenters.warhawks.labels import stat_label
from campaign.words.translation import Text, label
from sanity_rules.warhawks.called_roll import CalledRoll
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.ordinary import StatRoll
from sanity_rules.warhawks.sheet import Sheet
from sanity_rules.warhawks.view import View

TITLES[CalledRoll.id] = label("A roll")


class CalledWords(RollWords[Sheet, Options, View]):
    difficulty = Scale(label("Difficulty"), 1, 200)
    example = label("refl 12")
    sheet_roll, trait_fields = StatRoll.id, ("stat",)

    def traits(self, options: Options, sheets: Iterable[Sheet]) -> Mapping[str, Text]:
        return {stat.value: stat_label(options.stat_names.of(stat)) for stat in Stat}

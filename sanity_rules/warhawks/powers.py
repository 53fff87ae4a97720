"""Psychic powers, which cost their user stress and may stress their target."""

from dataclasses import dataclass

from sanity_rules.action import Action
from sanity_rules.bounds import Name
from sanity_rules.campaign_lists import NotOnList
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.warhawks.options import Options, Power
from sanity_rules.warhawks.ordinary import Deed
from sanity_rules.warhawks.refusals import PowerNotKnown
from sanity_rules.warhawks.sheet import Sheet, WarhawksTable
from sanity_rules.warhawks.strain import RULINGS, GainStress, Ruling, Verdict, gain_stress


def _known(sheet: Sheet, power_id: str, options: Options) -> Power:
    power = next((each for each in options.powers if each.id == power_id), None)
    if power_id not in sheet.powers:
        raise PowerNotKnown(power.name if power else power_id)
    if power is None:
        raise NotOnList(power_id)
    return power


@dataclass(frozen=True, slots=True)
class PowerUsed(Fact):
    id = "warhawks.power_used"

    name: str
    stress: int
    target_stress: int


@dataclass(frozen=True, slots=True)
class UsePower(Deed):
    """The power works whether or not its user then passes the test."""

    name: Name  # the power's id
    verdict: Ruling = Verdict.ROLL

    id = "warhawks.use_power"
    topic = "power"
    by_player = True
    public = True
    rulings = RULINGS

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        power = _known(sheet, self.name, table.options)
        yield PowerUsed(power.name, power.stress, power.target_stress)
        return (yield from gain_stress(sheet, power.stress, self.verdict, table.options))

    def aimed(self, sheet: Sheet, table: WarhawksTable) -> Action[Sheet, Options] | None:
        power = _known(sheet, self.name, table.options)
        return GainStress(power.target_stress, power.name) if power.target_stress else None

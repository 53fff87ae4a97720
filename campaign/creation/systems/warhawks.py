"""Making a Warhawks character, with the campaign's own dice, psychoses, guns and powers."""

from dataclasses import replace
from random import Random

from campaign.campaigns.stored import Document
from campaign.creation.maker import Maker, Outline, Step, tables
from campaign.creation.words import rated
from campaign.presenters.dice import dice_to_place
from campaign.presenters.shipped import shown_gun, shown_power
from campaign.presenters.warhawks.labels import stat_label
from campaign.words.translation import label
from sanity_rules.warhawks.guns import Carried, Gun
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.sheet import Sheet, Stats

FILE = "warhawks"


def _dice_left(sheet: Sheet, options: Options) -> int:
    return options.starting_dice - sum(map(sheet.stats.of, Stat))


def _with_die(sheet: Sheet, stat: Stat) -> Sheet:
    return replace(sheet, stats=replace(sheet.stats, **{stat.value: sheet.stats.of(stat) + 1}))


def _open_stats(sheet: Sheet, options: Options) -> list[Stat]:
    """Those that can take another die, while there is one to place."""
    if _dice_left(sheet, options) <= 0:
        return []
    return [stat for stat in Stat if sheet.stats.of(stat) < options.most_dice]


def _armed(sheet: Sheet, gun: Gun) -> Sheet:
    return replace(sheet, guns={"g01": Carried(gun)})


def _who(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    lists = tables(FILE)
    return replace(
        sheet,
        concept=sheet.concept or chance.choice(lists["callings"]),
        psychosis=sheet.psychosis or chance.choice(options.psychoses or Options().psychoses),
    )


def _stats(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    """Nobody is left with one die while there are dice to place."""
    while stats := _open_stats(sheet, options):
        weak = [stat for stat in stats if sheet.stats.of(stat) == 1]
        sheet = _with_die(sheet, chance.choice(weak or stats))
    return sheet


def _powers(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    if sheet.powers or not options.powers:
        return sheet
    return replace(sheet, powers=(chance.choice(options.powers).id,))


def _gear(sheet: Sheet, options: Options, chance: Random) -> Sheet:
    if options.armoury and not sheet.guns:
        sheet = _armed(sheet, chance.choice(options.armoury))
    return replace(sheet, gear=sheet.gear or "\n".join(chance.sample(tables(FILE)["gear"], 3)))


def _fit(sheet: Sheet, options: Options, entry: Document) -> Sheet:
    """The stats keep their proportions. A power that the campaign lacks is left out."""
    wanted, sheet = sheet.stats, replace(sheet, stats=Stats())
    while stats := _open_stats(sheet, options):
        shares = {stat: sheet.stats.of(stat) / wanted.of(stat) for stat in stats}
        sheet = _with_die(sheet, min(shares, key=shares.__getitem__))
    if options.armoury:
        guns = {gun.id: gun for gun in options.armoury}
        sheet = _armed(sheet, guns.get(entry["gun"], options.armoury[0]))
    listed = {power.id for power in options.powers}
    return replace(sheet, powers=tuple(each for each in sheet.powers if each in listed))


def _outline(sheet: Sheet, options: Options) -> Outline:
    names = options.stat_names
    stats = [rated(stat_label(names.of(stat)), sheet.stats.of(stat)) for stat in Stat]
    powers = [str(shown_power(power.name)) for power in options.powers if power.id in sheet.powers]
    guns = [str(shown_gun(each.gun.name)) for each in sheet.guns.values()]
    return Outline(sheet.concept, stats + powers, guns)


MAKER = Maker[Sheet, Options](
    FILE,
    notes="notes",
    outline=_outline,
    points_left=lambda sheet, options: [_dice_left(sheet, options)],
    fit=_fit,
    steps=(
        Step("who", label("Who they are"), label("Everyone has a psychosis."), _who),
        Step(
            "stats",
            label("Stats"),
            label("Each dot is a die to roll."),
            _stats,
            lambda sheet, options: dice_to_place(_dice_left(sheet, options)),
        ),
        Step(
            "powers", label("Powers"), label("Each use costs stress. You can have none."), _powers
        ),
        Step("gear", label("Gear"), label("What do they carry?"), _gear),
    ),
)

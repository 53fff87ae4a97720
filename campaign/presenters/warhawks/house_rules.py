"""The campaign's settings for Warhawks."""

from campaign.presenters.house_rules import Amount, Heading, HouseRule, Lines, OwnLayout, either
from campaign.words.translation import Text, label
from sanity_rules.warhawks.guns import MAX_BUDGET, Workshop
from sanity_rules.warhawks.options import MAX_GAIN, MAX_STAT, MAX_WOUNDS, Options, Stat


def house_rules(options: Options) -> list[HouseRule]:
    return [*_characters(options), *_strain(options), *_recovery(options), *_guns(options)]


def _characters(options: Options) -> list[HouseRule]:
    return [
        Heading(label("Characters")),
        OwnLayout("warhawks/house_rules/stat_names.html"),
        Amount("options.die", label("Sides on a stat's dice"), options.die, 2, 20),
        Amount("options.most_dice", label("Most dice in one stat"), options.most_dice, 1, MAX_STAT),
        Amount(
            "options.starting_dice",
            label("Dice to share out at creation"),
            options.starting_dice,
            len(Stat),
            len(Stat) * MAX_STAT,
            label("The sheet counts them, and does not enforce them."),
        ),
        Lines(
            "options.psychoses",
            label("Psychoses to pick from"),
            options.psychoses,
            label("A player may still write their own."),
        ),
    ]


def _strain(options: Options) -> list[HouseRule]:
    ties = label("A total equal to its target")
    effort = label("Usual cost of extra effort")
    dice_lost = label("Dice lost for each Wound")
    down = label("Wounds that put a character down")
    return [
        Heading(label("Stress and damage")),
        either("options.ties_pass", ties, label("Fails"), label("Passes"), options.ties_pass),
        Amount("options.effort_cost", effort, options.effort_cost, 1, MAX_GAIN),
        Amount("options.dice_per_wound", dice_lost, options.dice_per_wound, 0, 5),
        Amount("options.wounds_to_fall", down, options.wounds_to_fall, 1, MAX_WOUNDS),
    ]


def _recovery(options: Options) -> list[HouseRule]:
    point = label("Months of downtime to shed an Insanity Point")
    wound = label("Months of downtime to heal a Wound")
    return [
        Heading(label("Recovery")),
        OwnLayout("warhawks/house_rules/nights_rest.html"),
        Amount("options.months_per_point", point, options.months_per_point, 1, 120),
        Amount("options.months_per_wound", wound, options.months_per_wound, 1, 120),
    ]


def nights_rest(options: Options, for_storyteller: bool) -> Amount:
    """Its help is about the field, which only a Storyteller sees."""
    return Amount(
        "options.rest_clears",
        label("Stress and damage cleared by a night's rest"),
        options.rest_clears,
        1,
        MAX_GAIN,
        help=label("Left blank, a night clears all of it.") if for_storyteller else "",
        blank=label("All"),
    )


def _guns(options: Options) -> list[HouseRule]:
    workshop, to_hit = options.workshop, label("Usual difficulty to hit a target")
    return [
        Heading(label("Guns")),
        Amount("options.hit_difficulty", to_hit, options.hit_difficulty, 1, 200),
        OwnLayout("warhawks/house_rules/workshop.html"),
        Lines("options.workshop.specials", label("Specials"), workshop.specials),
        either(
            "options.workshop.rifle_specials",
            label("A rifle"),
            label("Cannot buy Special"),
            label("May buy Special"),
            workshop.rifle_specials,
        ),
        _number(workshop, "heavy_reload", label("Actions to reload any heavy gun"), 1, 10),
        either(
            "options.players_build_guns",
            label("Who adds guns to the armoury"),
            label("Only the Storyteller"),
            label("Players too"),
            options.players_build_guns,
        ),
    ]


def workshop_rows(workshop: Workshop) -> list[list[Amount]]:
    """The numbers for building guns, in the rows that stand side by side."""
    return [
        [
            _number(workshop, "pistol", label("Pistol budget"), 0, MAX_BUDGET),
            _number(workshop, "rifle", label("Rifle budget"), 0, MAX_BUDGET),
            _number(workshop, "heavy", label("Heavy budget"), 0, MAX_BUDGET),
        ],
        [
            _number(workshop, "shots", label("Shots to start with"), 1, 100),
            _number(workshop, "shots_per_point", label("Shots for a point of Bullets"), 0, 30),
        ],
        [
            _number(workshop, "metres", label("Metres to start with"), 1, 1000),
            _number(workshop, "metres_per_point", label("Metres for a point of Barrel"), 0, 1000),
        ],
    ]


def _number(workshop: Workshop, field: str, name: Text, low: int, high: int) -> Amount:
    return Amount(f"options.workshop.{field}", name, getattr(workshop, field), low, high)

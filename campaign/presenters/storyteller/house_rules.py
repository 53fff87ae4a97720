"""The house rules of the base game."""

from campaign.presenters.house_rules import Amount, Choice, either
from campaign.words.translation import label
from sanity_rules.storyteller.healing import KINDS, HealingDays
from sanity_rules.storyteller.pool import Edition
from sanity_rules.storyteller.sheet import EditionOptions

MAX_HEALING_DAYS = 365
HEALING = {
    "bashing": label("Days of downtime to heal a level of bashing damage"),
    "lethal": label("Days of downtime to heal a level of lethal damage"),
    "aggravated": label("Days of downtime to heal a level of aggravated damage"),
}


def edition(options: EditionOptions) -> Choice:
    return Choice(
        "options.edition",
        label("Edition"),
        {
            Edition.TWENTIETH: label("20th Anniversary"),
            Edition.REVISED: label("Revised"),
            Edition.SECOND: label("Second"),
        },
        options.edition,
        label(
            "It decides what a botch is, and whether a specialty counts 10s twice or rerolls them."
        ),
    )


def ones(options: EditionOptions) -> Choice:
    return either(
        "options.ones_cancel_damage",
        label("A 1 on a damage or soak roll"),
        off=label("Cancels nothing"),
        on=label("Cancels a success, as usual"),
        value=options.ones_cancel_damage,
        help=label("Damage dice 8 7 1 1 give two levels, or none."),
    )


def healing(days: HealingDays) -> list[Amount]:
    return [
        Amount(
            f"options.healing_days.{kind}",
            HEALING[kind],
            getattr(days, kind),
            low=0,
            high=MAX_HEALING_DAYS,
            help=label("0 means that it never heals by itself.") if kind == KINDS[-1] else "",
        )
        for kind in KINDS
    ]

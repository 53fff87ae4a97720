"""The house rules, in the order of their page."""

from campaign.presenters.house_rules import Amount, HouseRule, either
from campaign.presenters.storyteller import therapy
from campaign.presenters.storyteller.house_rules import edition, healing, ones
from campaign.words.translation import label
from sanity_rules.sanity.options import Options


def house_rules(options: Options) -> list[HouseRule]:
    return [
        edition(options),
        either(
            "options.mythos",
            label("The Mythos"),
            off=label("Not in this campaign"),
            on=label("In play"),
            value=options.mythos,
            help=label(
                "Without it, Mythos Lore is hidden and counts as 0. Nothing stored is lost."
            ),
        ),
        either(
            "options.hidden_sanity",
            label("A player's own Sanity"),
            off=label("Shown in dots"),
            on=label("Hidden, and told in words"),
            value=options.hidden_sanity,
            help=label("Hidden, the dice and odds that would give it away go too."),
        ),
        either(
            "options.willpower_on_sanity",
            label("Willpower on a Sanity Roll"),
            off=label("Forbidden"),
            on=label("Allowed, and a sure pass"),
            value=options.willpower_on_sanity,
        ),
        either(
            "options.story_cap",
            label("Story cap"),
            off=label("Off"),
            on=label("One horror takes at most its Y in a story"),
            value=options.story_cap,
        ),
        either(
            "options.fading_penalty",
            label("When the months of being Insane end"),
            off=label("The penalty goes at once"),
            on=label("It fades by a die a month"),
            value=options.fading_penalty,
            help=label("An episode keeps the rule under which it began."),
        ),
        either(
            "options.recoverable",
            label("Being Permanently Insane"),
            off=label("Is for good"),
            on=label("Can be mended, unless by the Mythos or a horror marked “lost for good”"),
            value=options.recoverable,
        ),
        either(
            "options.kinder_gains",
            label("A Gain die succeeds"),
            off=label("At or under Sanity, as written"),
            on=label("At or over Sanity, which is kinder"),
            value=options.kinder_gains,
        ),
        either(
            "options.archetype_roll",
            label("The archetype roll"),
            off=label("Off"),
            on=label("On"),
            value=options.archetype_roll,
            help=label(
                "A player may trade Willpower won through their Nature "
                "for a roll at a dot of Sanity."
            ),
        ),
        Amount(
            "options.rest_dice",
            label("Gain dice for a month of rest"),
            options.rest_dice,
            low=0,
            high=10,
        ),
        ones(options),
        *healing(options.healing_days),
        *therapy.house_rules(options),
    ]

from campaign.presenters.house_rules import Choice, HouseRule, OwnLayout, either
from campaign.words.translation import label
from sanity_rules.stress.options import Options, Psychic


def house_rules(options: Options) -> list[HouseRule]:
    return [
        either(
            "options.damage_deals_stress",
            label("What costs Stress Points"),
            label("Only direct stress"),
            label("All damage, and direct stress"),
            options.damage_deals_stress,
            label("Damage deals stress equal to its number of dice plus its modifier."),
        ),
        Choice(
            "options.psychic",
            label("Psychic damage"),
            {
                Psychic.ORDINARY: label("Is like any other"),
                Psychic.STRESS: label("Goes all to Stress Points"),
                Psychic.BOTH: label("Goes in full to both"),
            },
            options.psychic,
        ),
        OwnLayout("stress/breakdown_rule.html"),
    ]

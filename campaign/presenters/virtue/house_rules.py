from campaign.presenters.house_rules import HouseRule, either
from campaign.presenters.storyteller import therapy
from campaign.presenters.storyteller.house_rules import edition, healing, ones
from campaign.words.translation import label
from sanity_rules.virtue.options import Options


def house_rules(options: Options) -> list[HouseRule]:
    return [
        edition(options),
        either(
            "options.will_helps",
            label("The difficulty of a collapse"),
            label("Temporary Willpower, as written"),
            label("11 less temporary Willpower"),
            options.will_helps,
            label("As written, a stronger will makes a collapse harder to withstand."),
        ),
        either(
            "options.willpower_on_sanity",
            label("Willpower on a Sanity check or meditation"),
            label("Forbidden"),
            label("Allowed"),
            options.willpower_on_sanity,
            label("It makes a check a sure pass. It is never spent on a collapse."),
        ),
        ones(options),
        *healing(options.healing_days),
        *therapy.house_rules(options),
    ]

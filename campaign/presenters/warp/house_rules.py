from campaign.presenters.house_rules import Amount, HouseRule, either
from campaign.words.translation import label
from sanity_rules.warp.options import Options


def house_rules(options: Options) -> list[HouseRule]:
    return [
        either(
            "options.fringe_cracks",
            label("A fringe power starts"),
            label("With no crack"),
            label("With one crack"),
            options.fringe_cracks,
            label(
                "The crack is waived where it would end the character. "
                "Changing this leaves approved sheets alone."
            ),
        ),
        either(
            "options.care",
            label("Recovery"),
            label("None, as written"),
            label("Each month in care mends a crack, or a point of Madness"),
            options.care,
        ),
        Amount(
            "options.healing",
            label("Hit points regained in a day of downtime"),
            options.healing,
            low=0,
            high=99,
        ),
    ]

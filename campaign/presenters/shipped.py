"""The guns, powers and Breakdowns that a campaign begins with, in the reader's language.

They are stored in English, since sheets and files refer to them by name. A name or an effect that
someone has written or changed is their own, and stays as it is.
"""

from campaign.words.translation import Text, label, label_in

GUNS = {
    "Service pistol": label_in("gun", "Service pistol"),
    "Stunner": label_in("gun", "Stunner"),
    "Carbine": label_in("gun", "Carbine"),
    "Marksman's rifle": label_in("gun", "Marksman's rifle"),
    "Grenade launcher": label_in("gun", "Grenade launcher"),
}
SPECIALS = {
    "Blast radius": label_in("Special of a gun", "Blast radius"),
    "Nonlethal": label_in("Special of a gun", "Nonlethal"),
}
POWERS = {
    "Danger sense": label_in("psychic power", "Danger sense"),
    "Know a moment early where the next attack comes from.": label(
        "Know a moment early where the next attack comes from."
    ),
    "Far sight": label_in("psychic power", "Far sight"),
    "See a place you have been, as it is now.": label("See a place you have been, as it is now."),
    "Memory probe": label_in("psychic power", "Memory probe"),
    "Drag one memory out of someone you can touch.": label(
        "Drag one memory out of someone you can touch."
    ),
    "Mind link": label_in("psychic power", "Mind link"),
    "Speak without sound to one willing mind for a scene.": label(
        "Speak without sound to one willing mind for a scene."
    ),
    "Telekinesis": label_in("psychic power", "Telekinesis"),
    "Lift or hurl anything you could carry.": label("Lift or hurl anything you could carry."),
    "Terror": label_in("psychic power", "Terror"),
    "Show someone the worst thing you have seen.": label(
        "Show someone the worst thing you have seen."
    ),
}
BREAKDOWNS = {
    "Berserk": label_in("Breakdown", "Berserk"),
    "Knows no friend from foe, and attacks anyone in sight.": label(
        "Knows no friend from foe, and attacks anyone in sight."
    ),
    "Routed": label_in("Breakdown", "Routed"),
    "Drops what they hold and runs from any threat, fighting only when cornered.": label(
        "Drops what they hold and runs from any threat, fighting only when cornered."
    ),
    "Frozen": label_in("Breakdown", "Frozen"),
    "Stands where they are. Can be led by the hand, but takes no action.": label(
        "Stands where they are. Can be led by the hand, but takes no action."
    ),
    "Mistrustful": label_in("Breakdown", "Mistrustful"),
    "Counts nobody as an ally, and resists all help and every spell.": label(
        "Counts nobody as an ally, and resists all help and every spell."
    ),
    "Heedless": label_in("Breakdown", "Heedless"),
    "Makes for the greatest danger in sight. Attacks on them have advantage.": label(
        "Makes for the greatest danger in sight. Attacks on them have advantage."
    ),
    "Hopeless": label_in("Breakdown", "Hopeless"),
    "Will not attack or cast, fails every save, and begs the rest to turn back.": label(
        "Will not attack or cast, fails every save, and begs the rest to turn back."
    ),
}


def shown_gun(name: str) -> Text:
    return GUNS.get(name, name)


def shown_special(name: str) -> Text:
    return SPECIALS.get(name, name)


def shown_power(name_or_effect: str) -> Text:
    return POWERS.get(name_or_effect, name_or_effect)


def shown_breakdown(name_or_effect: str) -> Text:
    return BREAKDOWNS.get(name_or_effect, name_or_effect)

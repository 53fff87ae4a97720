"""Derangements of watching, and of being watched."""

from campaign.presenters.cards import Card
from campaign.words.translation import label, label_in

CARDS = (
    Card(
        "Paranoia",
        label_in("card", "Paranoia"),
        label("Somebody knew that you would be there."),
        trigger=label("Help that you did not ask for, or talk that stops as you come in."),
        ways=(
            label(
                "Tell each companion a different small lie, and see which one comes back to you."
            ),
            label("Keep a book of who was where. Read from it at the worst moment."),
            label("Be right once. Never let anyone forget it."),
        ),
        rolls=label(
            "Social rolls that need you to give trust or to seem open, and telling a real spy "
            "from a man walking home."
        ),
        way_back=label(
            "Hand one person something that could ruin you. Then live through month after month in "
            "which they do not use it."
        ),
        themes=("deceit", "control", "pursuit", "machines"),
    ),
    Card(
        "Dread of footsteps",
        label_in("card", "Dread of footsteps"),
        label("It never hurried. It did not need to."),
        trigger=label(
            "Steps behind you that keep your pace: on a stair, along a platform, in the flat "
            "upstairs."
        ),
        ways=(
            label("Stop dead in the street to hear whether they stop too."),
            label("Never go home the same way twice, and never unpack."),
            label(
                "Know all your friends by their tread. Go white when one of them buys new shoes."
            ),
        ),
        rolls=label(
            "Stealth, following someone, and anything that must be done slowly with your back to a "
            "door."
        ),
        way_back=label(
            "Walk the same lane each evening with a friend ten paces behind. Then twenty. Then on "
            "an evening when they do not say if they are coming."
        ),
        themes=("pursuit", "darkness"),
    ),
    Card(
        "Prey",
        label_in("card", "Prey"),
        label("You have been looked at as food, and now you know what you are."),
        trigger=label("Bared teeth, even in a smile. A dog that stops and stares. Open ground."),
        ways=(
            label("Go utterly still when you are noticed, and breathe through your mouth."),
            label("Keep to the middle of the group. Know, with shame, which of them runs slowest."),
            label("Give up scent, soap and tobacco, and always know where the wind is."),
        ),
        rolls=label(
            "Animal Ken, Intimidation, and any attack on something that is looking straight at you."
        ),
        way_back=label(
            "Win the trust of an animal more frightened than you are. After that, a larger one. "
            "After that, one with teeth."
        ),
        themes=("beast", "hunger", "pursuit"),
    ),
    Card(
        "Hair trigger",
        label_in("card", "Hair trigger"),
        label("Last time you were too slow."),
        trigger=label("A hand on your shoulder, a dropped tray, being woken."),
        ways=(
            label(
                "Be on your feet with the bottle in your fist before you know why. Then pour "
                "everyone a drink from it."
            ),
            label(
                "On meeting someone, tell the table how you would win a fight with them. Do it for "
                "old friends too, and hate it."
            ),
            label("Apologise with gifts that are far too large."),
        ),
        rolls=label(
            "Etiquette, calming anyone, and any roll to hold back, aim to wound or take someone "
            "alive."
        ),
        way_back=label(
            "Spar with a patient teacher whom you cannot hurt. You are there to practise the half "
            "second in which you do nothing."
        ),
        themes=("violence", "beast"),
    ),
    Card(
        "Insomnia",
        label_in("card", "Insomnia"),
        label("Someone has to stay awake."),
        trigger=label("The house goes quiet, and the last of the others starts to breathe slowly."),
        ways=(
            label("Take every watch. Say that you were up anyway."),
            label(
                "Lose the ends of your sentences. Put the kettle in the cupboard and stand looking "
                "at the stove."
            ),
            label(
                "Know the town at four in the morning: the baker, the night nurse, the other "
                "people who walk."
            ),
        ),
        rolls=label(
            "Whatever is long and dull: research, a stakeout, a night drive, and Stamina rolls "
            "late in the day."
        ),
        way_back=label(
            "Let someone else keep the watch, properly, with a lamp and a written report. Read a "
            "hundred reports that say nothing came."
        ),
        themes=("dreams", "darkness", "pursuit"),
    ),
    Card(
        "Lamplighting",
        label_in("card", "Lamplighting"),
        label("The dark is not empty. It is only closed."),
        trigger=label("A flame gutters, a bulb ticks, or someone says that it is getting late."),
        ways=(
            label("Know to the minute when the sun sets, and begin making excuses an hour before."),
            label("Count your matches aloud. Lend money freely, but never one of those."),
            label(
                "Light the inside of the wardrobe and the space beneath the bed. Landladies give "
                "you notice."
            ),
        ),
        rolls=label(
            "Anything done in poor light, and Stealth whenever it means putting your lamp out."
        ),
        way_back=label(
            "Sit out the dusk in a room that you love, naming each thing as it fades. Light the "
            "lamp one minute later every night."
        ),
        themes=("darkness", "depths"),
    ),
    Card(
        "The wires",
        label_in("card", "The wires"),
        label("Anything that hums is thinking."),
        trigger=label(
            "A machine starts or stops by itself, or there is a breath of silence on the line "
            "before someone speaks."
        ),
        ways=(
            label(
                "Pull out every plug in the room before you will talk, and put the clock in the "
                "hall."
            ),
            label("Be courteous to engines. Thank the lift. It may be remembered in your favour."),
            label("Send everything by hand, on paper, however late that makes it."),
        ),
        rolls=label(
            "Technology, Computer and Drive, and Social rolls made over a telephone or a radio."
        ),
        way_back=label(
            "Take one small machine apart, down to the last screw, and find nobody in it. Put it "
            "together. Go on to a bigger one."
        ),
        themes=("machines", "voices"),
    ),
    Card(
        "The open sky",
        label_in("card", "The open sky"),
        label("Up is only a direction in which there is a very long way to fall."),
        trigger=label("A clear night, a flat horizon, or one star brighter than you remember."),
        ways=(
            label(
                "Carry an umbrella in all weathers, and cross a square by going round its edges."
            ),
            label("Keep a hand on something that is bolted down."),
            label(
                "Check the almanac each night against the window. You are not sure what you will "
                "do if they differ."
            ),
        ),
        rolls=label(
            "Athletics on heights, finding your way with Survival, and Perception out of doors "
            "after dark."
        ),
        way_back=label(
            "Start under a skylight, with a hand to hold. Learn the shepherds' names for the "
            "stars, which make them into ploughs and dogs again."
        ),
        themes=("stars", "knowledge"),
    ),
)

"""Derangements that try to make sense of it, or to make up for it."""

from campaign.presenters.cards import Card
from campaign.words.translation import label, label_in

CARDS = (
    Card(
        "Compulsion",
        label_in("card", "Compulsion"),
        label("You happened to be counting, and you lived. You are not going to risk it."),
        trigger=label(
            "Thresholds and partings: leaving a house, starting an engine, saying good night."
        ),
        ways=(
            label(
                "Choose a small rite, and really do it at the table: three taps, a knot, the cups "
                "in a row."
            ),
            label("If you are interrupted, begin again, even with something coming up the stairs."),
            label(
                "Do it in secret for each of your friends. When one is hurt, know which time you "
                "got it wrong."
            ),
        ),
        rolls=label(
            "Anything done in a hurry, and every roll after the rite was left unfinished, until "
            "you can go back."
        ),
        way_back=label(
            "Leave out one step, write down what you fear will follow, and sit with a friend until "
            "morning. Keep the pages. Leave out another."
        ),
        themes=("control", "guilt", "swarm", "disease"),
    ),
    Card(
        "Obsession",
        label_in("card", "Obsession"),
        label("There was a pattern in it, and you very nearly had it."),
        trigger=label(
            "A loose end, a shape that you have seen before, or being told to let it rest."
        ),
        ways=(
            label(
                "Draw the same figure on napkins, steamed windows and the margins of other "
                "people's letters."
            ),
            label(
                "Listen to a friend's grief with real attention, then ask about the one detail "
                "that fits."
            ),
            label("Go back for your notes, even when the house is on fire."),
        ),
        rolls=label("Alertness and Empathy while a lead is open, and any study of something else."),
        way_back=label(
            "Write it all down, to the last page, and let that page say “I do not know.” Give it "
            "to a library a long way off."
        ),
        themes=("knowledge", "stars"),
    ),
    Card(
        "Mania",
        label_in("card", "Mania"),
        label("You have seen the worst there is, and you have never felt better."),
        trigger=label(
            "A narrow escape, a new idea, or a silence in which you might have to think."
        ),
        ways=(
            label("Have three plans before breakfast, and put down a deposit on each."),
            label(
                "Finish everyone's sentences, wrongly. Love them all, and tell them that they are "
                "slow."
            ),
            label(
                "Once in a session, stop dead in the middle of a word. Let them see your face. "
                "Then start up again."
            ),
        ),
        rolls=label(
            "Whatever needs patience or a sense of the odds: Stealth, Finance, careful aim, "
            "hearing a witness out."
        ),
        way_back=label(
            "Keep dull hours, with a friend holding the purse. What you have been outrunning will "
            "catch up. It is grief, and it can be lived through."
        ),
        themes=("knowledge", "fire", "stars"),
    ),
    Card(
        "Melancholia",
        label_in("card", "Melancholia"),
        label("You have seen how it all comes out, and it is hard to care about lunch."),
        trigger=label("Good news, fine weather, and mornings."),
        ways=(
            label(
                "Agree to any plan. Be found an hour later on the edge of the bed, with one shoe "
                "on."
            ),
            label("Be very gentle with everyone, as one is with people who have not heard yet."),
            label(
                "Keep up one tiny duty, such as winding a clock, and be fierce if anyone does it "
                "for you."
            ),
        ),
        rolls=label(
            "Starting anything: Wits rolls to act first, Charisma, and long work with no one "
            "beside you."
        ),
        way_back=label(
            "Someone calls at the same hour each day and takes you for a walk, whether or not it "
            "helps. For a long time it does not. Then you notice that you are hungry."
        ),
        themes=("loss", "death", "depths"),
    ),
    Card(
        "Atonement",
        label_in("card", "Atonement"),
        label("It should have been you, and you mean to make up the difference."),
        trigger=label("Comfort, praise or luck, and anyone of the same age as the one who died."),
        ways=(
            label(
                "Take the floor, the burnt piece and the heavy bag. Get angry if someone else "
                "tries to."
            ),
            label("Send money to a family who do not know who you are."),
            label("Own up to things that you did not do. It is a relief to be shouted at."),
        ),
        rolls=label(
            "Defending yourself with words, asking for help or pay, and refusing anyone who begs."
        ),
        way_back=label(
            "Ask someone with the right to judge you to name the price, in full. Pay it. The hard "
            "part is to stop when they say that it is paid."
        ),
        themes=("guilt", "faith", "loss"),
    ),
    Card(
        "Unanswered prayers",
        label_in("card", "Unanswered prayers"),
        label("You called for help, and you are afraid of what heard."),
        trigger=label(
            "Bells, grace before a meal, an oath, or anyone saying that it will be all right."
        ),
        ways=(
            label("Begin the old words from habit, and bite them off before the name."),
            label(
                "Try every church, temple and back-room circle in town. Sit near the door, and "
                "listen for who is really being addressed."
            ),
            label("Talk loudly over a friend's prayers, so that nothing hears where they are."),
        ),
        rolls=label("Occult, rites of any kind, and giving comfort or courage to someone else."),
        way_back=label(
            "Do the works without the words: feed people, sit with the sick. If you pray again, it "
            "will be short, and on your own terms."
        ),
        themes=("faith", "guilt", "stars"),
    ),
)

"""Derangements of memory, and of being oneself."""

from campaign.presenters.cards import Card
from campaign.words.translation import label, label_in

CARDS = (
    Card(
        "Amnesia",
        label_in("card", "Amnesia"),
        label("Something has been cut out, and the edges are very neat."),
        trigger=label(
            "Anyone tells the story of that day, or you are shown proof that you were there: your "
            "glove, your signature, your own voice."
        ),
        ways=(
            label(
                "Give a calm, full and wrong account of where you were. Give it in the same words "
                "every time."
            ),
            label(
                "Let the cut take something next to it: a friend's first name, the way home, a "
                "tune you used to play."
            ),
            label(
                "Know things you should not. Step over the loose stair in a house that you have "
                "never visited."
            ),
        ),
        rolls=label(
            "Recalling or being questioned about the horror, and any Intelligence roll that leans "
            "on what you learned near it."
        ),
        way_back=label(
            "Go over the ground with someone who was there, one hour at a time. Stop whenever you "
            "like. One day you will correct them."
        ),
        themes=("time", "knowledge", "loss", "control"),
    ),
    Card(
        "Fugue",
        label_in("card", "Fugue"),
        label("When it is too much, you leave. Your body sees to the tickets."),
        trigger=label(
            "Being cornered with no good choice left, above all near a station, a road or an open "
            "gate."
        ),
        ways=(
            label(
                "Put down whatever you are holding, say that you will only be a minute, and walk."
            ),
            label(
                "Answer to another name. That person has a trade, likes different food, and has "
                "never seen anything terrible."
            ),
            label(
                "Turn out your pockets in front of the others, and ask the Storyteller what is in "
                "them."
            ),
        ),
        rolls=label(
            "Keeping a watch, a post or an appointment under strain, and Wits rolls in the first "
            "minutes after you come back."
        ),
        way_back=label(
            "You always head the same way. Make the journey once on purpose, awake and in company, "
            "and see what the other one was looking for."
        ),
        themes=("control", "confinement", "time"),
    ),
    Card(
        "Lost hours",
        label_in("card", "Lost hours"),
        label("It was ten past three. You are sure that it is still ten past three."),
        trigger=label(
            "Two clocks disagree, someone repeats a phrase, or you wait in a room where nothing "
            "moves."
        ),
        ways=(
            label(
                "Wear two watches and write the time on your cuff. Ask strangers for the date, and "
                "then for the year."
            ),
            label("Answer a question just before it is asked, or a full minute after."),
            label("Speak of the living in the past tense, kindly, and do not notice."),
        ),
        rolls=label(
            "Anything that must be timed: Drive in traffic, a fuse, a dose, a meeting, or putting "
            "events in order with Investigation."
        ),
        way_back=label(
            "Tend something that cannot be hurried or run backward. Bread will do at first. It "
            "ends with a tree, or a child's height marked on a door."
        ),
        themes=("time", "machines", "dreams"),
    ),
    Card(
        "The stranger in the glass",
        label_in("card", "The stranger in the glass"),
        label("It has your face very nearly right."),
        trigger=label(
            "Your reflection, met without warning: a shop window, a black puddle, the back of a "
            "spoon."
        ),
        ways=(
            label(
                "Hang your coat over the mirror in every room you enter, as if there were no hook."
            ),
            label(
                "Dress by touch. Go about with a missed button or a smear of soap, and ask a "
                "friend how you look today."
            ),
            label("Turn your head fast, now and then, to catch it being late."),
        ),
        rolls=label(
            "Appearance rolls, disguise, and Alertness in any room with glass or still water "
            "behind you."
        ),
        way_back=label(
            "Sit for a portrait by someone who is fond of you. It takes many sittings, and you "
            "must look at it after each."
        ),
        themes=("mirrors", "flesh", "deceit"),
    ),
    Card(
        "Borrowed hands",
        label_in("card", "Borrowed hands"),
        label("They obey you. But they obeyed something else once, and they did not mind."),
        trigger=label(
            "Someone gives you a flat order, or you find that you have done a thing without "
            "deciding to."
        ),
        ways=(
            label("Say each act under your breath before you do it. “I am picking up the cup.”"),
            label(
                "Give your knife, your keys or your pistol to a friend for the night, and do not "
                "explain."
            ),
            label("Refuse a sensible request, only to prove that you can."),
        ),
        rolls=label(
            "Dexterity rolls near someone you could hurt, and standing up to Leadership or "
            "Intimidation."
        ),
        way_back=label(
            "Learn a craft that you did not have that day. Nothing else has ever made your hands "
            "do this, so it must be you."
        ),
        themes=("control", "flesh", "machines"),
    ),
    Card(
        "Already dead",
        label_in("card", "Already dead"),
        label("You did not survive it. Everyone is being very tactful."),
        trigger=label(
            "Warmth and plenty: a birthday, a hot meal, anyone making plans for next summer."
        ),
        ways=(
            label(
                "Feel for your pulse while others talk. When you find it, look politely "
                "unconvinced."
            ),
            label("Stand aside in shops and queues. It would not be fair on the living."),
            label(
                "Go first into the cellar. It is not courage. You simply have the least to lose."
            ),
        ),
        rolls=label(
            "Dodging and taking cover, noticing your own wounds, and Charisma rolls that need you "
            "to want something."
        ),
        way_back=label(
            "The dead are excused from everything, so stop being excused. Take on a dog, a debt or "
            "a pupil: something that complains when you are late."
        ),
        themes=("death", "cold", "flesh"),
    ),
    Card(
        "Impostors",
        label_in("card", "Impostors"),
        label("The likeness is wonderful. You wonder what they did with the real one."),
        trigger=label(
            "Someone you know comes back after being out of sight, with a new coat, a cold, or a "
            "change of heart."
        ),
        ways=(
            label("Get a shared memory slightly wrong on purpose, and wait to be corrected."),
            label("Agree on a password with each friend. Change it as soon as they have used it."),
            label("Be perfectly charming to the copy. Mourn the real one in private."),
        ),
        rolls=label(
            "Empathy with people you know well, and any roll in which you depend on one of them to "
            "hold the rope."
        ),
        way_back=label(
            "Choose one person and stay by them through a long, dull season. No copy would trouble "
            "to get so many small faults right."
        ),
        themes=("deceit", "mirrors"),
    ),
    Card(
        "Delusions",
        label_in("card", "Delusions"),
        label("It cannot have been for nothing. So you must have been chosen."),
        trigger=label("A coincidence. The same number twice in a day is enough."),
        ways=(
            label(
                "Settle with the Storyteller on one false belief that makes sense of the horror. "
                "Reason from it flawlessly."
            ),
            label(
                "Take every setback as a test, and every doubter as someone who has not been told "
                "yet."
            ),
            label(
                "Receive your instructions from hymn numbers, small advertisements or the way that "
                "birds sit on a roof."
            ),
        ),
        rolls=label(
            "Investigation and Enigmas when the facts cut across your belief, and persuading "
            "anyone once you have mentioned it."
        ),
        way_back=label(
            "Write down what must happen if you are right, with a date, and let a friend keep the "
            "envelope. They should stay with you on the day it is opened."
        ),
        themes=("faith", "stars", "deceit"),
    ),
)

"""Derangements in which something stays, or keeps coming back."""

from campaign.presenters.cards import Card
from campaign.words.translation import label, label_in

CARDS = (
    Card(
        "Hallucinations",
        label_in("card", "Hallucinations"),
        label("Your eyes learned to see it, and they are proud of the trick."),
        trigger=label(
            "Tiredness, half light, and anything with a pattern: wallpaper, leaves, a crowd."
        ),
        ways=(
            label("Before you react to anything strange, glance at a friend to see if they do."),
            label("Step round something in the middle of an empty floor, and go on talking."),
            label(
                "Ask the Storyteller to add one false thing to what you see in each scene, and not "
                "to say which."
            ),
        ),
        rolls=label("Perception rolls, shooting in bad light, and being believed as a witness."),
        way_back=label(
            "Find what they always get wrong. Perhaps they cast no shadow, or the cat ignores "
            "them. Greet each one, test it, and turn your back, until they come less often."
        ),
        themes=("mirrors", "dreams", "darkness", "water"),
    ),
    Card(
        "Night terrors",
        label_in("card", "Night terrors"),
        label("Each night it takes up just where it left off."),
        trigger=label("Sleep in a strange bed, or meeting by day some small thing from the dream."),
        ways=(
            label("Ask for the room farthest from the others, and tie your ankle to the bedpost."),
            label(
                "Tell the table at breakfast how much nearer it got. Last night it reached the "
                "landing."
            ),
            label("Be cold to a friend all morning, for what they did in the dream."),
        ),
        rolls=label(
            "The first scene after waking, and Wits rolls in any place that looks like the dream."
        ),
        way_back=label(
            "Tell the dream aloud by daylight, and change one thing. Rehearse that change every "
            "day, until the night you find it there."
        ),
        themes=("dreams", "darkness"),
    ),
    Card(
        "The answering voice",
        label_in("card", "The answering voice"),
        label("It spoke to you once. It has seen no reason to stop."),
        trigger=label(
            "Steady noise, such as taps, trains or wind, and any moment when you must choose."
        ),
        ways=(
            label(
                "Pause before you reply, with your head on one side, like someone waiting for an "
                "interpreter."
            ),
            label("Snap “Not now” in the middle of a friend's sentence."),
            label(
                "Let another player whisper its lines. It is often helpful, and that is the worst "
                "of it."
            ),
        ),
        rolls=label("Listening, keeping up with quick talk, and any Mental roll that needs quiet."),
        way_back=label(
            "Give it an appointment: a quarter of an hour, at six. Hear it out, take notes, and do "
            "as you think best. It hates being only advice."
        ),
        themes=("voices", "control"),
    ),
    Card(
        "The empty chair",
        label_in("card", "The empty chair"),
        label("They are only late."),
        trigger=label("A head count, a table being laid, or someone using the past tense."),
        ways=(
            label("Name who is missing, even if you knew them for an hour. Buy their ticket too."),
            label("Save up things to tell them. Pass on their opinion of the plan."),
            label("Follow a familiar coat through the crowd, whatever you were meant to be doing."),
        ),
        rolls=label(
            "Leadership, any roll that means leaving someone behind, and seeing through a face or "
            "a voice like theirs."
        ),
        way_back=label(
            "Finish one thing that they left undone. Then tell their people how it ended, all of "
            "it, and let someone else sit down."
        ),
        themes=("loss", "death", "voices"),
    ),
    Card(
        "The stain",
        label_in("card", "The stain"),
        label("It washed out. Everyone says that it washed out."),
        trigger=label("Something warm and wet on your skin, a white cloth, or being thanked."),
        ways=(
            label("Keep one hand in your pocket, and offer the wrong one to shake."),
            label("Burn a good shirt after one wearing. Buy the same shirt again."),
            label("Watch people's eyes. When they glance down, start explaining."),
        ),
        rolls=label("Subterfuge, first aid, and any talk with the police or the bereaved."),
        way_back=label(
            "Tell one person exactly how it got there, leaving out nothing. Then get your hands "
            "honestly dirty, with clay, soil or dough, and see that come off."
        ),
        themes=("blood", "guilt", "violence"),
    ),
    Card(
        "Phobia",
        label_in("card", "Phobia"),
        label("The whole of it was too big to fear, so you fear the wallpaper."),
        trigger=label(
            "One harmless thing that was there when it happened. Pick it now: oranges, a waltz, "
            "yellow gloves."
        ),
        ways=(
            label("Send a friend into each room first, on some excuse, to see if it is there."),
            label("Never say its name. Have a roundabout phrase for it, which the others pick up."),
            label(
                "Discuss the real horror quite coolly. Then see the thing on a sideboard, and "
                "climb out of the window."
            ),
        ),
        rolls=label("Every roll while it is in sight or hearing, unless you are getting away."),
        way_back=label(
            "The word, then a drawing, then the thing itself across a field. When you can hold it, "
            "you will remember what was behind it. Have someone with you."
        ),
        themes=("swarm", "beast", "fire", "blood"),
    ),
    Card(
        "Silence",
        label_in("card", "Silence"),
        label("If you open your mouth, that may be what comes out."),
        trigger=label(
            "A direct question about what happened, or several faces turning to hear you."
        ),
        ways=(
            label("Carry a notebook. Show the table what you write, and keep it to five words."),
            label("Speak only in what others have just said, picked out and handed back."),
            label(
                "Talk easily to one listener, such as a horse, a baby or a grave. Let someone "
                "overhear."
            ),
        ),
        rolls=label("Expression, Leadership and Performance, and shouting a warning in time."),
        way_back=label(
            "Hum. Then sing among others, where no one voice matters. Read aloud from dull books. "
            "Your own words come last, and are usually about something small."
        ),
        themes=("voices", "knowledge", "violence"),
    ),
)

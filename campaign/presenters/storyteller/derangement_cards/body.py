"""Derangements that live in the body."""

from campaign.presenters.cards import Card
from campaign.words.translation import label, label_in

CARDS = (
    Card(
        "Tremors",
        label_in("card", "Tremors"),
        label("You are quite calm. Nobody has told your hands."),
        trigger=label(
            "The moment when it matters and people are watching. Also the quiet just after danger."
        ),
        ways=(
            label("Ask for half a cup. Sit on your hands, and let someone else light the lamp."),
            label("Blame the cold, the coffee or an old fever, and never the same one twice."),
            label(
                "Go suddenly, perfectly steady when the horror is near. The others will learn what "
                "that means."
            ),
        ),
        rolls=label(
            "Fine work: Firearms, Larceny, Crafts, stitching a wound, signing a false name."
        ),
        way_back=label(
            "Your hands are still trying to finish what they began that day. Find out what: to "
            "push, to hold on, to let go. Do it, somewhere safe, until they are tired."
        ),
        themes=("violence", "cold", "blood", "beast"),
    ),
    Card(
        "Hysteria",
        label_in("card", "Hysteria"),
        label("It has to come out somewhere, and it does not care where."),
        trigger=label("A hush in which you must behave: a funeral, a courtroom, a hiding place."),
        ways=(
            label("Laugh. Say sorry, and mean it, and go on laughing."),
            label(
                "Walk through the worst sights dry-eyed, then weep for an hour over a broken "
                "saucer."
            ),
            label(
                "Let your body say it for you. For one scene your legs will not climb those stairs."
            ),
        ),
        rolls=label(
            "Etiquette, Subterfuge and Stealth, whenever they need a straight face or a quiet "
            "breath."
        ),
        way_back=label(
            "Give it a time and a place: a sea wall, a foundry, a choir. Be as loud as the thing "
            "deserved, with someone there who does not hush you."
        ),
        themes=("violence", "flesh", "blood"),
    ),
    Card(
        "The crawling",
        label_in("card", "The crawling"),
        label("Your friends brushed them off you. They missed some."),
        trigger=label(
            "A loose thread on your neck, a low buzz, or many small things together: rice, seeds, "
            "small print."
        ),
        ways=(
            label("Shake out your boots, your bed and each page of the newspaper."),
            label("Tie your cuffs and ankles with string, and offer string to the others."),
            label(
                "Catch one at last in a matchbox, and ask a friend to look. It is lint. It was not "
                "lint a moment ago."
            ),
        ),
        rolls=label(
            "Keeping still, whether to hide, aim or listen, and searching anywhere that you must "
            "put your hand in first."
        ),
        way_back=label(
            "Teach your skin other news: cold sea, hot towels, rain. The last step is an hour "
            "lying in long grass."
        ),
        themes=("swarm", "flesh", "disease"),
    ),
    Card(
        "The chill",
        label_in("card", "The chill"),
        label("It got into the bone, and no fire reaches that far."),
        trigger=label("A draught, a wet sleeve, your breath showing, or the touch of a cold hand."),
        ways=(
            label(
                "Wear your overcoat at dinner, in August. Sit so near the stove that the wool "
                "scorches."
            ),
            label("Hold a handshake much too long, for the heat."),
            label(
                "When things go badly, grow slow and drowsy, and say that you will just sit down "
                "here for a bit."
            ),
        ),
        rolls=label(
            "Stamina out of doors, Dexterity with bare fingers, and Wits when you must move at "
            "once."
        ),
        way_back=label(
            "Heat from outside does nothing. Make your own, by digging, rowing or dancing, until "
            "one day you take off the coat without thinking."
        ),
        themes=("cold", "water", "death"),
    ),
    Card(
        "The larder",
        label_in("card", "The larder"),
        label("You have seen what hunger does when there is nothing left."),
        trigger=label(
            "A missed meal, a plate scraped into the bin, or a journey with no known end."
        ),
        ways=(
            label(
                "Leave every table with bread in your pockets. Hide it where you sleep, and forget "
                "where."
            ),
            label(
                "Work out how many days this room could last on what is in it. Announce the figure "
                "when it changes."
            ),
            label(
                "Press food on your friends and watch until they finish. You feel safer when they "
                "are full."
            ),
        ),
        rolls=label(
            "Bargaining, sharing out supplies, travelling light, and any Mental roll once the "
            "stores run low."
        ),
        way_back=label(
            "Cook for a crowd, once a week, and use everything up. Go to bed with the shelf bare, "
            "and see the baker come in the morning."
        ),
        themes=("hunger", "confinement", "cold"),
    ),
    Card(
        "The taint",
        label_in("card", "The taint"),
        label("It may take years to show. You must not pass it on."),
        trigger=label(
            "A cough, a bruise that you cannot account for, or someone reaching for your glass."
        ),
        ways=(
            label("Keep your own cup and spoon, and wear gloves to take a child's hand."),
            label(
                "Look yourself over each dawn with a hand mirror, and ink a ring round every mole."
            ),
            label(
                "Make a friend swear what they will do when you begin to change. Remind them often."
            ),
        ),
        rolls=label("Medicine, Brawl, and any comfort or charm that needs you to come close."),
        way_back=label(
            "Agree with a doctor on a quarantine, with a last day. Serve it in full. On that day "
            "someone who knows everything drinks from your cup."
        ),
        themes=("disease", "blood", "hunger", "flesh"),
    ),
    Card(
        "Dread of deep water",
        label_in("card", "Dread of deep water"),
        label("The surface is only a lid."),
        trigger=label(
            "Water whose bottom you cannot see. On a bad day that includes a bath, or tea without "
            "milk."
        ),
        ways=(
            label("Go twelve miles round to avoid the ferry, and say that it is for the view."),
            label(
                "Know the time of high tide, however far inland you are. Fall silent when it comes."
            ),
            label("Stand at the very edge and stare. Someone has to say your name twice."),
        ),
        rolls=label(
            "Swimming, boats and bridges, and Perception within sound of waves or heavy rain."
        ),
        way_back=label(
            "Begin with a clear stream, ankle deep, where you can count the stones. Follow it down "
            "to the sea, over as many months as it takes."
        ),
        themes=("water", "depths"),
    ),
    Card(
        "No closed doors",
        label_in("card", "No closed doors"),
        label("You have used up all the time that you can spend shut in."),
        trigger=label("The click of a latch. A low ceiling, a full lift, a tight collar."),
        ways=(
            label("Carry a wooden wedge, and leave it in every door that you go through."),
            label(
                "Sleep on the porch, the roof or the back seat, with the window down in the snow."
            ),
            label("Ask people to stop talking, because they are using the air."),
        ),
        rolls=label(
            "Every roll made underground, in a locked room or in someone's grip, except those "
            "that get you out."
        ),
        way_back=label(
            "Learn locks and hinges until no door is a wall. Then shut one yourself, with the key "
            "in your hand, and count to ten. Tomorrow, eleven."
        ),
        themes=("confinement", "depths"),
    ),
    Card(
        "Smoke",
        label_in("card", "Smoke"),
        label("Can nobody else smell that?"),
        trigger=label("A struck match, meat on a grill, or sunset on an upstairs window."),
        ways=(
            label("Lay the back of your hand on each door before you open it."),
            label(
                "Pinch out other people's candles and cigarettes in the middle of a talk, without "
                "looking."
            ),
            label("Wake the whole house at three and count them on the lawn. Count them again."),
        ),
        rolls=label(
            "Any roll near open flame, and Alertness indoors, where one smell hides all the others."
        ),
        way_back=label(
            "Keep a stove through one whole winter. Lay it, feed it, bank it at night, and find it "
            "each morning where you left it."
        ),
        themes=("fire", "confinement"),
    ),
)

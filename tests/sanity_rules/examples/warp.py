from sanity_rules.warp.ordinary import TraitRoll
from tests.sanity_rules.examples.reading import example
from tests.sanity_rules.warp.cast import cracks, meet, sheet


@example("an ordinary roll", "warp")
def an_ordinary_roll(play):
    play(TraitRoll("1", bonus=1, against_dice=3), sheet())
    rolled = play.fact("warp.rolled")
    return [rolled.total, rolled.against]


@example("meeting a horror", "warp")
def meeting_a_horror(play):
    after = play(meet(3, "central"), sheet(madness=1))
    faced = play.fact("warp.faced")
    return [
        faced.against,
        faced.total,
        f"Madness {after.mind.madness}",
        f"{cracks(after)[0]} crack",
    ]


@example("a cracked die", "warp")
def a_cracked_die(play):
    play(TraitRoll("1"), sheet(cracks=(0, 1)))
    rolled = play.fact("warp.rolled")
    return [rolled.total, "unhinged" if rolled.unhinged else "sound"]

"""For each system: sheets with something to recover from, and the planner's fields, at random."""

from dataclasses import replace

from sanity_rules.storyteller.person import Wounds
from sanity_rules.warp.sheet import Person as WarpPerson
from tests.campaign.downtime.conftest import Interlude
from tests.game import Game, mortal
from tests.sanity_rules.stress.cast import hero
from tests.sanity_rules.virtue import cast as virtue
from tests.sanity_rules.warhawks.squad import soldier
from tests.sanity_rules.warp import cast as warp


def sheet_for(key, pick):
    if key == "sanity":
        wounds = Wounds(lethal=pick([0, 3, 7]))
        return mortal(pick([6, 8]), experience=20, wounds=wounds, abilities={"Medicine": 2})
    if key == "virtue":
        return virtue.sheet(6, pick([2, 4]), experience=40, wounds=Wounds(aggravated=pick([0, 3])))
    if key == "stress":
        return hero(hp=pick([5, 60]), sp=pick([0, 3, 25]))
    if key == "warhawks":
        return soldier(points=pick([1, 3]), wounds=pick([0, 2]), stress=pick([0, 4]))
    person = replace(WarpPerson(), damage=pick([0, 3, 40]))
    return warp.sheet(cracks=(2, 1), madness=pick([1, 3]), person=person)


def fields_for(key, pick):
    yes_or_no = ["true", "false"]
    choices = {
        "sanity": {
            "activity": ["rest", "therapy", "therapy", "study", "study", "work"],
            "analyst_dice": [2, 4],
            "derangement": ["", "1"],
            "purchases": ["", "Drive", "Medicine"],
            "willpower": yes_or_no,
        },
        "virtue": {
            "derangement": ["", "1"],
            "meditation": ["never", "when_safe", "daily"],
            "purchases": ["", "Drive"],
            "buy_sanity": yes_or_no,
        },
        "stress": {"activity": ["rest", "train", "train", "work"], "roll_stress_die": yes_or_no},
        "warhawks": {"on_duty": yes_or_no},
        "warp": {"activity": ["rest", "madness", "cracks"]},
    }
    return {name: pick(values) for name, values in choices[key].items()}


def gather(monkeypatch, key, pick, names):
    """A game whose dice fall freely, its downtimes, and the first player's characters."""
    game = Game(monkeypatch, key, **({"care": True} if key == "warp" else {}))
    game.dice.is_free = True
    party = [game.character(name, sheet_for(key, pick), game.player) for name in names]
    if key == "sanity":
        for character in party:
            game.storyteller.edit(character, "mind.current", pick([3, 5]))
    if key in ("sanity", "virtue"):
        game.set_options(therapy_target=3)
        game.storyteller.act(party[0], f"{key}.derange", name="Prey")
    return game, Interlude(game), party

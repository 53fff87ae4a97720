"""One campaign through three evenings of play, with chosen dice."""

import re
from datetime import date

from sanity_rules.storyteller.kinds import CharacterKind
from tests.game import mortal, text_of

BLIND, UNDERSTANDS = [3, 2], [8, 3]


class Evenings:
    def __init__(self, game):
        self.game, self.st, self.dice = game, game.storyteller, game.dice

    def sanity(self, *party):
        return [self.game.sheet(each).mind.current for each in party]

    def rolls(self, character, *throws, **data):
        """The character's own player taps, and reads the reply."""
        self.dice.load(*throws)
        return text_of(self.phones[character].answer(character, **data))

    def prepare(self):
        game = self.game
        game.set_options(archetype_roll=True)
        virtues = {"Conscience": 2, "Self-Control": 3, "Courage": 4}
        sheets = {
            "Ada": mortal(7),
            "Ben": mortal(3),
            "Cora": mortal(5),
            "Dev": mortal(8, abilities={"Mythos Lore": 1}),
            "Eli": mortal(4, humanity=5, virtues=virtues, kind=CharacterKind.GHOUL),
        }
        self.party = [game.character(name, sheet) for name, sheet in sheets.items()]
        self.phones = {character: game.join() for character in self.party}
        for character, phone in self.phones.items():
            self.st.post("characters:hand_over", character, player=phone.member.pk)
        self.corpse = game.horror(
            "A mutilated corpse", kind="situation", factor="0/3", revealed=True
        )
        self.deep_one = game.horror("Deep One", factor="1/6", schedule=1, mythos=True)
        self.dagon = game.horror(
            "Father Dagon", factor="2/8", schedule=2, mythos=True, alias="the shape in the bay"
        )
        ada, *_, eli = self.party
        self.st.post("characters:note", text="You are a ghoul", reader=eli.pk)
        assert "ghoul" in self.phones[eli].reads("characters:log")
        assert "ghoul" not in self.phones[ada].reads("characters:log").lower()

    def begin(self, day, *present):
        self.st.post("play:begin_session", date=day, characters=[each.pk for each in present])

    def third_of_march(self):
        game, (ada, ben, cora, _, eli) = self.game, self.party
        self.begin("3 March 1926", *self.party)
        game.call(self.corpse, ada, ben, eli)
        assert "Roll Spend Willpower and roll" in self.phones[ada].reads("characters:log")
        assert "Sanity Roll for" not in self.phones[cora].reads("play:table")

        assert "Ada passes and loses nothing" in self.rolls(ada, [9, 8, 7, 2, 2, 2, 1])
        told = self.rolls(ben, [2, 2, 1], [8, 5, 1], UNDERSTANDS)
        assert (
            "Ben fails, and loses 1 Sanity. "
            "Ben understands, and is Shaken: \N{MINUS SIGN}1 die for 1 turn."
        ) in told
        assert "Step 2, the horror: 3 dice at difficulty 3: 1 success 8 5 1" in told
        assert "7 4 2 2 typed" in self.rolls(eli, faces="7 4 2 2")

        self.dice.load([7])
        self.phones[ben].act(
            ben,
            "sanity.ordinary_roll",
            attribute="Dexterity",
            ability="Athletics",
            fight_or_flight="true",
        )
        self.st.post("play:end_scene")
        assert game.sheet(ben).mind.shaken == ()

        self.dice.load([9] * 7, [9] * 2)
        game.call(
            None,
            ada,
            ben,
            improvised="true",
            name="An autopsy",
            now="true",
            **{"rating.factor": "0/2"},
        )
        game.call(None, ada, action="sanity.live_by_nature")
        assert not ada.prompts.exists()  # At Base, no archetype roll is offered.
        everyone = [each.pk for each in self.party]
        award = {"awards": "storyteller.award_experience", "storyteller.award_experience:points": 4}
        self.st.post("play:end_session", characters=everyone, **award)
        assert self.sanity(*self.party) == [7, 2, 5, 8, 4]
        assert game.sheet(eli).person.experience == 4
        assert game.sheet(ben).mind.tallies == {self.corpse.key: 1}

    def tenth_of_march(self):
        game, (ada, ben, cora, dev, eli) = self.game, self.party
        self.begin("10 March 1926", ada, ben, cora, eli)
        form = self.st.get("play:call_form", entity=self.deep_one.pk).content.decode()
        ticked = re.findall(r'name="characters" value="(\d+)"\s+checked', form)
        assert [str(each.pk) in ticked for each in (cora, dev)] == [True, False]
        game.call(self.deep_one, ada, ben, cora, eli)

        told = self.rolls(cora, [2] * 5, [9, 7, 6, 5, 2, 1], UNDERSTANDS)
        assert (
            "Cora fails, and loses 3 Sanity. "
            "Cora understands, and is Insane: \N{MINUS SIGN}3 dice until 10 April 1926."
        ) in told
        self.rolls(ben, [7], BLIND, offer=1)
        self.rolls(ada, [2] * 7, [10, 8, 7, 7, 4, 3], BLIND)
        in_the_van = game.sheet(eli)
        self.rolls(eli, [2] * 4, [9, 9, 2, 2, 2, 2], UNDERSTANDS)
        self.st.post("characters:undo", game.last_entry(eli))
        assert game.sheet(eli) == in_the_van
        assert self.sanity(ada, ben, cora) == [3, 1, 2]
        self.st.edit(cora, "mind.derangements.1.name", "Dread of water")

        game.call(self.deep_one, ada)
        old_button = ada.prompts.get()
        self.dice.load([2] * 3, [9, 8, 7, 6, 2, 2], UNDERSTANDS)
        self.st.answer(ada)
        self.phones[ada].refusal("play:answer", old_button, stage=old_button.stage)
        mind = game.sheet(ada).mind
        assert (mind.current, mind.shaken_penalty) == (1, 2)
        assert "taken all that it can" in self.st.reads("play:call_form", entity=self.deep_one.pk)

        game.call(None, eli, action="sanity.conscience_roll")
        told = self.rolls(eli, [7, 3], [5, 4, 3, 2])
        assert "Humanity falls to 4" in told
        assert "4 dice at difficulty 6" in told
        assert self.sanity(eli) == [3]
        self.st.post("play:end_session")

    def seventeenth_of_march(self):
        game, (ada, ben, cora, dev, eli) = self.game, self.party
        self.begin("17 March 1926", *self.party)
        missed = self.phones[dev].reads("characters:log")
        assert "Absent: Dev" in missed
        assert not any(secret in missed for secret in ("Insane", "Deep One", "Humanity falls"))

        tome = game.horror("A tome", kind="tome", lore=2, flat_loss=1, mythos=True)
        foreseen = self.st.reads("play:call_form", entity=tome.pk)
        assert "Dev's Sanity falls with the ceiling, from 8 to 7. Dev loses 1 Sanity" in foreseen
        game.call(tome, dev)
        assert self.sanity(dev) == [6]
        spell = game.horror("A spell", kind="spell", factor="0/3", mythos=True)
        game.call(spell, dev)
        self.rolls(dev, [9] * 6, [2])
        assert "No roll" not in self.st.reads("play:call_form", entity=spell.pk)

        game.call(self.dagon, ben, cora, dev, eli)
        told = self.rolls(dev, [9] * 6, [7, 2], [8, 2, 2, 2, 2])
        assert "the shape in the bay" in told
        assert "Dagon" not in told
        assert game.sheet(dev).mind.state(date(1926, 3, 17)) == "sane"
        self.rolls(cora, [9, 9], [6, 1])
        told = self.rolls(eli, [2] * 3, [9, 9, 2, 2, 2, 2, 2, 2], UNDERSTANDS)
        assert "Insane: \N{MINUS SIGN}2 dice until 17 July 1926" in told
        self.rolls(ben, [2], [9] * 8)
        assert self.sanity(ben, cora, dev, eli) == [1, 2, 5, 1]
        self.st.rule_on(ben, "confirm")
        assert "Permanently Insane" in self.phones[ben].reads("characters:sheet", ben)
        self.phones[ben].post("characters:create", name="Ben's sister")

        game.call(self.dagon, eli, action="sanity.gain_roll", dice=8, occasion="victory")
        self.rolls(eli, faces="1 2 9 3 4 7 2 0")
        sheet = self.phones[eli].reads("characters:sheet", eli)
        assert "Sanity 4 Base 4 Ceiling 4 Insane \N{MINUS SIGN}2 until 17 May 1926" in sheet
        assert "For the victory, Eli gains 3 Sanity" in sheet
        assert "8 Gain dice: a roll of 1 or less succeeds, and each dot regained raises" in sheet

        self.st.edit(ada, "person.willpower_spent", 3)
        awards = {
            "awards": ["sanity.gain_roll", "storyteller.grant_willpower"],
            "sanity.gain_roll:dice": 2,
        }
        self.st.post("play:end_story", story=1, characters=[ada.pk], **awards)
        self.rolls(ada, [9, 9])
        assert game.sheet(ada).person.temporary_willpower == 7
        assert not any(game.sheet(each).mind.tallies for each in self.party)


def test_three_evenings(game):
    evenings = Evenings(game)
    evenings.prepare()
    evenings.third_of_march()
    evenings.tenth_of_march()
    evenings.seventeenth_of_march()
    assert evenings.sanity(*evenings.party) == [1, 0, 2, 5, 4]

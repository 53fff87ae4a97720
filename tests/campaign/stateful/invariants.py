"""What must hold after every request, whatever it was.

These read the ledger for themselves, and use none of the code that plans or carries out an undo.
"""

from collections import Counter
from dataclasses import replace
from datetime import date
from functools import reduce
from itertools import pairwise
from operator import getitem
from random import Random

from campaign.campaigns import stored
from campaign.characters import differences
from campaign.play.actions import action_named
from sanity_rules.action import Table
from sanity_rules.procedure import play
from sanity_rules.sanity.mind import TRACK
from sanity_rules.system import Moment
from tests.campaign.stateful.snapshots import Snapshot

MOMENTS = {
    "play.turn_began": Moment.TURN,
    "play.scene_ended": Moment.SCENE_END,
    "play.session_began": Moment.SESSION_START,
    "play.session_ended": Moment.SESSION_END,
    "play.story_ended": Moment.STORY_END,
}
# The fields of each system's sheet that time empties. Each key of an object is a thing apart.
FLEETING = {
    "sanity": ["mind.shaken"],
    "virtue": ["mind.derangements"],
    "stress": ["hero.raging"],
    "warhawks": ["acting_out", "compels"],
    "warp": ["person.experience_used"],
}


def at(document, path):
    return reduce(lambda value, key: value and value.get(key), path, document)


def _calls(snapshot):
    columns = ("character_id", "call", "action", "audience", "story")
    return Counter(tuple(each[name] for name in columns) for each in snapshot.prompts.values())


class Auditor:
    """Follows one campaign's ledger, and checks each new state against the last."""

    def __init__(self, campaign):
        self.campaign, self.system = campaign, campaign.system
        self.now = Snapshot.of(campaign.pk)
        self.log = {}  # every entry
        self.left = {}  # by entry: every character's state as it left them
        self.states = {}  # what each character's entries add up to
        self.fight = {"stored_fight": self.now.clock["stored_fight"]}  # and the fight's
        self._read_new_entries()

    def check(self):
        before, self.now = self.now, Snapshot.of(self.campaign.pk)
        if before == self.now:
            return
        new = self._read_new_entries()
        self.the_ledger_adds_up()
        self.the_fight_adds_up(new)
        self.no_held_result_changes(before, new)
        self.no_prompt_vanishes(before, new)
        self.no_month_counts_twice()
        self.pages_are_held_as_the_log_says()
        for character in self.now.characters:
            self.nothing_that_time_ended_returns(character)
            if self.system.key == "sanity":  # No other system counts by the story.
                self.story_counts_are_the_dots_lost(character)

    def _read_new_entries(self):
        new = list(self.campaign.entries.filter(pk__gt=max(self.log, default=0)).order_by("pk"))
        for entry in new:
            if owner := entry.character_id:
                state = self.states.get(owner, {})
                started_from = differences.applied(state, entry.changes, "before")
                assert started_from == state, f"Entry {entry.pk} starts from another sheet."
                self.states = self.states | {owner: differences.applied(state, entry.changes)}
            self.log[entry.pk], self.left[entry.pk] = entry, self.states
        self.log = {pk: entry for pk, entry in self.log.items() if pk in self.now.entries}
        for pk, entry in self.log.items():
            entry.undone, entry.story = self.now.entries[pk]
        return new

    def standing(self, owner):
        """A character's entries, or the clock's, less the undone and all that undos wrote."""
        return [
            entry
            for entry in self.log.values()
            if entry.character_id == owner
            and not (entry.undone or entry.reverses_id or entry.undo_key)
        ]

    def the_ledger_adds_up(self):
        for pk, state in self.now.characters.items():
            assert self.states[pk] == state, "A sheet is not what its entries add up to."
        reversed_ = Counter(each.reverses_id for each in self.log.values() if not each.undone)
        for pk, entry in self.log.items():
            assert reversed_[pk] == entry.undone, f"Entry {pk} and its undos disagree."

    def the_fight_adds_up(self, new):
        for entry in new:
            changes = [each for each in entry.changes if each["path"][0] == "stored_fight"]
            started_from = differences.applied(self.fight, changes, "before")
            assert started_from == self.fight, f"Entry {entry.pk} starts from another fight."
            self.fight = differences.applied(self.fight, changes)
        assert self.fight["stored_fight"] == self.now.clock["stored_fight"]

    def no_held_result_changes(self, before, new):
        """It waits over the sheet and the clock that it was rolled on, or is logged as it fell."""
        for pk, held in before.held.items():
            if pk not in self.now.characters:
                continue
            own = [entry for entry in new if entry.character_id == pk]
            written = [each for each in own if each.trace[-len(held["trace"]) :] == held["trace"]]
            if not written:
                assert self.now.held.get(pk) == held, "A held result changed."
                # A fight goes on meanwhile: a held attack has its own copy of its foe's figures.
                now, then = (each.clock | {"stored_fight": None} for each in (self.now, before))
                assert now == then, "The clock moved under a held result."
                sheet = self.now.characters[pk]["stored_sheet"]
                assert differences.applied(sheet, held["changes"], "before") == sheet, (
                    "The sheet changed under a held result."
                )
            elif written[0].trace[0].get("fact") == "play.set_aside":
                assert not written[0].changes, "A result that was set aside changed the sheet."
            else:
                sheet = before.characters[pk]["stored_sheet"]
                confirmed = self.left[written[0].pk][pk]["stored_sheet"]
                assert confirmed == differences.applied(sheet, held["changes"]), (
                    "Another result was confirmed than was held."
                )

    def no_prompt_vanishes(self, before, new):
        """Each prompt that has gone has a line of its own: its result, or why it has none."""
        lines = [entry for entry in new if not entry.reverses_id]
        for pk, prompt in before.prompts.items():
            if pk in self.now.prompts or prompt["character_id"] not in self.now.characters:
                continue
            line = next((each for each in lines if self._tells_of(each, prompt)), None)
            assert line, f"A prompt vanished with no line in the log: {prompt}"
            lines.remove(line)

    def _tells_of(self, entry, prompt):
        if (entry.character_id, entry.entity_id) != (prompt["character_id"], prompt["entity_id"]):
            return False
        if entry.topic == "prompt":
            return entry.trace[-1].get("values", {}).get("action") == prompt["action"]
        topic = action_named(self.system, prompt["action"]).topic
        # An edit is filed under whatever it set off.
        return topic in (entry.topic, "sheet") and prompt["call"] in ("", entry.key)

    def only_undid(self, before):
        """Whether an undo set off nothing that stays: a roll that moved up, or leaving play."""
        new = [self.log[pk] for pk in self.log if pk not in before.entries]
        return self.now.held == before.held and all(e.reverses_id or e.undo_key for e in new)

    def redo_restored(self, before):
        """For a state from just before an undo that has now been taken back."""
        now = replace(self.now, entries={pk: self.now.entries[pk] for pk in before.entries})
        # A roll that the undo dropped is called afresh.
        before, now = (replace(each, prompts=_calls(each)) for each in (before, now))
        changed = list(differences.between(vars(before), vars(now)))
        assert not changed, f"Redo did not restore {changed}."

    def pages_are_held_as_the_log_says(self):
        for pk, key in self.campaign.pages.filter(author_name="").values_list("pk", "key"):
            holders = []
            for owner in (None, *self.now.characters):
                facts = [each.trace[0] for each in self.standing(owner) if each.topic == "casebook"]
                own = [fact["fact"] for fact in facts if fact["values"]["page"] == key]
                holders += [owner or 0] if own[-1:] == ["casebook.shown"] else []
            assert self.now.shown[pk] == holders, "A page's holders and the log disagree."

    def no_month_counts_twice(self):
        for owner in (None, *self.now.characters):
            months = [each for each in self.standing(owner) if each.topic == "downtime"]
            headings = [each.trace[0]["values"] for each in months]
            spans = sorted((each["start"], each["end"]) for each in headings)
            for first, second in pairwise(spans):
                assert first[1] <= second[0], f"{first} and {second} both count."
            passed = {each.key for each in self.standing(None)}
            assert all(each.key in passed for each in months), "A month stands that never passed."

    def nothing_that_time_ended_returns(self, character):
        """Whatever is running was written by an entry that stands, and has outlasted the clock."""
        sheet = self.now.characters[character]["stored_sheet"]
        for name in FLEETING[self.system.key]:
            field = name.split(".")
            value = reduce(getitem, field, sheet)
            paths = [[*field, key] for key in value] if isinstance(value, dict) else [field]
            for path in paths if value else ():
                aged = map(self._aged, self._writers(character, path))
                assert any(at(each, path) for each in aged), f"Time had ended {character}'s {path}."

    def _writers(self, character, path):
        """Newest first. A move that stands again can begin something too, such as a session's."""
        for entry in reversed(self.log.values()):
            if entry.character_id != character or entry.undone or entry.reverses_id:
                continue
            paths = differences.Paths(differences.paths_of(entry.changes))
            begins = entry.topic == "time" and not all(c.get("before") for c in entry.changes)
            if paths.overlaps(("stored_sheet", *path)) and (begins or not entry.undo_key):
                yield entry

    def _aged(self, entry):
        """The sheet that an entry left, after the moves of the clock that have stood since."""
        system, owner = self.system, entry.character_id
        sheet = stored.load(system.sheet, self.left[entry.pk][owner]["stored_sheet"])
        options = stored.load(system.options, self.now.clock["stored_options"])
        for move in self.standing(None):
            if move.pk < entry.pk or self.left[move.pk][owner]["standing"] != "active":
                continue
            if not move.trace:
                continue  # It only carries a change to the fight.
            fact, table = move.trace[0], Table(options, move.date)
            kind = fact.get("fact")  # Loose dice begin with a roll, not a fact.
            if kind in MOMENTS:
                passing = system.mark(sheet, MOMENTS[kind], table)
            elif kind == "play.date_set":
                passing = system.pass_days(sheet, date.fromisoformat(fact["values"]["was"]), table)
            else:
                continue
            sheet = play(passing, Random(0)).result
        return stored.dump(sheet)

    def story_counts_are_the_dots_lost(self, character):
        waiting = [each for each in self.now.prompts.values() if each["character_id"] == character]
        story = self.now.clock["story"]
        if any(each["story_end"] and each["story"] < story for each in waiting):
            return  # Its sheet is still in an earlier story.
        lost = Counter()
        for entry in self.standing(character):
            if entry.story == story and entry.topic == self.system.encounter.topic:
                lost[entry.entity_id] -= entry.moved
        counts = self.now.characters[character]["stored_sheet"]["mind"]["tallies"]
        # A tome also lowers the ceiling, which is not counted, and a spell has no count.
        for pk, key in self.campaign.entities.filter(kind="being").values_list("pk", "key"):
            if lost[pk] <= TRACK:
                assert counts.get(key, 0) == lost[pk], (
                    f"Character {character} lost {lost[pk]} to {key}, but counts {counts}."
                )

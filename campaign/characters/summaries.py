"""The entries of one called roll, shown as one. It is made only of what its reader may see."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from campaign.campaigns.access import Seat
from campaign.characters.called_rolls import TOPIC, RollCalled, is_part_of_call, progress
from campaign.characters.models import Entry
from campaign.characters.projection import ShownEntry, show_entries, show_entry
from campaign.characters.reading import entries_under
from campaign.presenters import outcomes
from campaign.presenters.called_rolls import AnyRollWords
from campaign.words.joining import listed, sentences
from campaign.words.translation import say
from sanity_rules.called_roll import Scored
from sanity_rules.scores import MAX_ROUNDS, Verdict, contest, together


class Part(NamedTuple):
    """One character's roll."""

    character_id: int | None
    entry: ShownEntry
    roll: Scored


class Row(NamedTuple):
    name: str
    words: Markup
    verdict: Verdict
    remark: Markup


@dataclass
class Summary:
    heading: ShownEntry
    call: RollCalled
    parts: list[Part]  # oldest first
    newest_id: int

    is_summary = True

    @property
    def about(self) -> Markup:
        call, options = self.call, self.heading.seat.campaign.options
        return listed(
            [
                self._words.title(call.traits, options),
                self._words.terms(
                    call.difficulty, resisted=call.is_resisted, teamwork=call.teamwork
                ),
                call.target and outcomes.needs(call.target),
                call.opponent
                and self._words.opponent(call.opponent, call.opponent_traits or (), options),
            ],
            " · ",
        )

    @property
    def verdict(self) -> Markup:
        """What it all comes to, so far."""
        call, scores = self.call, [part.roll.score for part in self._party]
        if not scores:
            return Markup()
        if call.target and call.teamwork:
            total = self._totals[None]
            is_lost = not total and together(scores).verdict is Verdict.BOTCH
            so_far = outcomes.team_progress(total, call.target, self.round)
            return sentences(is_lost and outcomes.all_is_lost(), so_far)
        if call.teamwork:
            return outcomes.team(together(scores).points, self._against(self._party[0]))
        winners = [row.name for row in self._party_rows if row.verdict is Verdict.SUCCESS]
        if call.target:
            return outcomes.finished(winners, self.round)
        if all(row.verdict is Verdict.OPEN for row in self._party_rows):
            best = max(score.points for score in scores)
            names = [part.entry.name for part in self._party if part.roll.score.points == best]
            return Markup() if call.is_resisted else outcomes.highest(names, best)
        return outcomes.winners(winners, len(scores), is_final=not self.waiting)

    @property
    def waiting(self) -> Markup:
        """How many have rolled, if not everyone. Those who have finished an extended roll stop."""
        called, rolled = self.call.called + (self.call.called_unseen or 0), len(self._latest)
        if rolled >= called or self.heading.undone or (self.round > 1 and not self.call.teamwork):
            return Markup()
        return say("Rolled: %(rolled)s of %(called)s.", rolled=rolled, called=called)

    @property
    def rows(self) -> list[Row]:
        resisting = [part for part in self._standing if part.roll.opposing]
        return self._party_rows + [
            self._row(part, outcomes.resists(self._points(part)), Verdict.OPEN)
            for part in resisting
        ]

    @property
    def details(self) -> list[ShownEntry]:
        """The entries of the last round, those that are undone included."""
        return [part.entry for part in self.parts if part.roll.round >= self.round]

    @cached_property
    def round(self) -> int:
        return max((part.roll.round for part in self._standing), default=1)

    @property
    def may_go_on(self) -> bool:
        """Whether it is an extended roll that someone has still to finish."""
        target = self.call.target
        if not target or self.round >= MAX_ROUNDS:
            return False
        return any(total < target for total in self._totals.values())

    @property
    def _words(self) -> AnyRollWords:
        return self.heading.seat.presenter.rolls

    @cached_property
    def _standing(self) -> list[Part]:
        return [part for part in self.parts if not part.entry.undone]

    @cached_property
    def _latest(self) -> list[Part]:
        return [part for part in self._standing if part.roll.round == self.round]

    @cached_property
    def _party(self) -> list[Part]:
        """Each character's last roll, but for the one who resists."""
        parts = self._latest if self.call.teamwork else self._standing
        return list({part.character_id: part for part in parts if not part.roll.opposing}.values())

    @cached_property
    def _totals(self) -> dict[int | None, int]:
        """Of an extended roll, by character. A team has one, under None."""
        rolls = defaultdict[int | None, list[Scored]](list)
        for part in self._standing:
            rolls[None if self.call.teamwork else part.character_id].append(part.roll)
        return {who: progress(each, self.call.target or 0) for who, each in rolls.items()}

    @cached_property
    def _party_rows(self) -> list[Row]:
        return [self._row(part, *self._outcome(part)) for part in self._party]

    def _outcome(self, part: Part) -> tuple[Markup, Verdict]:
        call, score = self.call, part.roll.score
        own = self._words.outcome(score)
        if call.teamwork or not (call.target or call.is_resisted):
            return own, score.verdict
        is_botch = score.verdict is Verdict.BOTCH
        if call.target:
            total = self._totals[part.character_id]
            unfinished = Verdict.BOTCH if is_botch else Verdict.OPEN
            verdict = Verdict.SUCCESS if total >= call.target else unfinished
            return outcomes.own_progress(own, total, call.target), verdict
        if (against := self._against(part)) is None:
            return own, Verdict.OPEN
        words = outcomes.lead(own if is_botch else self._points(part), score.points - against)
        return words, Verdict.BOTCH if is_botch else contest(score.points, against)

    def _against(self, part: Part) -> int | None:
        """The other side's score: that of the character who resists, or of the Storyteller."""
        resisting = (each.roll.score.points for each in self._standing if each.roll.opposing)
        return next(resisting, part.roll.against)

    def _points(self, part: Part) -> Markup:
        return self._words.points(part.roll.score.points)

    def _row(self, part: Part, words: Markup, verdict: Verdict) -> Row:
        return Row(part.entry.name, words, verdict, self._words.remark(part.entry.facts))


def summarised(
    seat: Seat, entries: list[Entry], before: int | None = None
) -> list[ShownEntry | Summary]:
    """Entries, newest first, with each called roll in the place of its newest.

    `before` is the id at which this page of the log starts. An earlier page has shown any roll
    that goes on past it. There is one more query, and only if there is a called roll.
    """
    keys = {entry.key for entry in entries if is_part_of_call(entry)}
    groups = defaultdict[str, list[Entry]](list)
    for entry in entries_under(seat, keys, TOPIC) if keys else ():
        groups[entry.key].append(entry)
    shown: dict[int, ShownEntry | Summary] = {}
    covered = set()
    for group in groups.values():
        if summary := summary_of(seat, group):
            covered |= {summary.heading.id, *(part.entry.id for part in summary.parts)}
            if not before or summary.newest_id < before:
                shown[summary.newest_id] = summary
    rest = show_entries(seat, (entry for entry in entries if entry.pk not in covered))
    shown |= {entry.id or 0: entry for entry in _with_one_undo_for_each_call(rest)}
    return [shown[pk] for pk in sorted(shown, reverse=True)]


def _with_one_undo_for_each_call(entries: list[ShownEntry]) -> list[ShownEntry]:
    """The undo of a call's heading speaks for the rolls that went with it."""
    undos = [(entry, entry.original) for entry in entries if entry.original]
    calls = {(undo.key, original.key) for undo, original in undos if _is_heading(original)}
    spoken_for = {
        undo.id
        for undo, original in undos
        if (undo.key, original.key) in calls and not _is_heading(original)
    }
    return [entry for entry in entries if entry.id not in spoken_for]


def _is_heading(entry: ShownEntry) -> bool:
    return any(isinstance(fact, RollCalled) for fact in entry.facts)


def summary_of(seat: Seat, group: list[Entry]) -> Summary | None:
    """There is none for a reader who may not see the heading, such as that of a private roll."""
    heading = show_entry(seat, group[0])
    if not (heading.facts and isinstance(call := heading.facts[0], RollCalled)):
        return None
    shown = ((entry.character_id, show_entry(seat, entry)) for entry in group[1:])
    parts = [
        Part(character_id, entry, fact)
        for character_id, entry in shown
        for fact in entry.facts
        if isinstance(fact, Scored)
    ]
    return Summary(heading, call, parts, group[-1].pk)

"""A game session told as a story's notes, in Markdown: who came, and what befell them, by scene.

It is read through the `whole_table` seat and the projection, and from nothing else.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby

from markupsafe import Markup

from campaign.campaigns.access import Seat, whole_table
from campaign.campaigns.models import Campaign
from campaign.casebook.access import visible_pages
from campaign.casebook.models import Kind, Page
from campaign.casebook.showing import Shown
from campaign.characters.game_sessions import SessionBegan, SessionSpan, during
from campaign.characters.notes import Note
from campaign.characters.projection import ShownEntry, show_entry
from campaign.characters.reading import standing_entries
from campaign.downtime.resolving import MonthPassed
from campaign.play.clock import DateSet, SceneEnded, StoryEnded
from campaign.presenters.results import recollection, toll_on
from campaign.words.dates import format_day, format_span
from campaign.words.joining import listed_with_and
from campaign.words.translation import gettext as _
from campaign.words.translation import ngettext, plain, wording
from sanity_rules.procedure import Fact

UNTOLD_TOPICS = ("roll", "sheet", "undo", "prompt", "list", "player")
MAX_ENTRIES = 2000  # of the other topics, in one game session
LONG_PARAGRAPH = 200  # characters

_MARKUP = re.compile(r"[\\`*_\[\]<>|~%&#=^]|^[-+]", re.MULTILINE)


def tell(campaign: Campaign, span: SessionSpan, *, with_sheets: bool = False) -> list[str]:
    """Its paragraphs. `with_sheets` adds what the table would know if every sheet were open."""
    campaign = copy(campaign)
    campaign.open_sheets |= with_sheets
    seat = whole_table(campaign)
    standing = standing_entries(seat).filter(during(span)).exclude(topic__in=UNTOLD_TOPICS)
    entries = [show_entry(seat, entry, with_dice=False) for entry in standing[:MAX_ENTRIES]]
    with wording(gentle=campaign.gentle_words):
        story = _Story(_linkable_pages(seat, entries))
        for entry in entries:
            story.add(entry)
        return story.paragraphs()


@dataclass
class _Meeting:
    """Everyone who faced one horror in one scene, and what came of it."""

    horror: str
    outcomes: dict[str, list[Markup]] = field(default_factory=dict)  # by character's name

    def __str__(self) -> str:
        message = ngettext(
            "%(names)s faced **%(horror)s**.", "%(names)s faced **%(horror)s**.", len(self.outcomes)
        )
        faced = message % {"names": _names(self.outcomes), "horror": _escaped(self.horror)}
        worn = [name for name, own in self.outcomes.items() if toll_on(name) in own]
        told = [toll_on(plain(listed_with_and(worn)))] if worn else []
        for name, own in self.outcomes.items():
            told += [outcome for outcome in own if outcome != toll_on(name)]
        return " ".join(dict.fromkeys([faced, *map(_as_markdown, told)]))


@dataclass(frozen=True)
class _Find:
    """A page that the table was shown."""

    kind: str
    link: str


_Beat = str | date | _Meeting | _Find


class _Story:
    """Gathers entries into paragraphs. A scene, a date or a note begins a new one."""

    def __init__(self, finds: dict[str, _Find]) -> None:
        self.finds = finds
        self.opening = ""
        self.scenes: list[list[_Beat]] = [[]]
        self.downtime: MonthPassed | None = None  # if the last paragraph tells of one

    def add(self, entry: ShownEntry) -> None:
        told = [words for fact in entry.facts if (words := recollection(fact, entry.name))]
        if entry.topic == "horror" and entry.horror and entry.name and entry.facts:
            self._meeting(entry.horror).outcomes.setdefault(entry.name, []).extend(told)
            return
        self.scenes[-1] += map(_as_markdown, told)
        for fact in entry.facts:
            self._mark(fact, entry)

    def paragraphs(self) -> list[str]:
        """A date on which nothing is known to have happened is carried to the next."""
        paragraphs, day = [self.opening], list[str]()
        for scene in self.scenes:
            day = [_dateline(beat) for beat in scene if isinstance(beat, date)] or day
            for told in _in_paragraphs(dict.fromkeys(_sentences(scene))):
                gap = "\n" if told.startswith(">") else " "
                paragraphs.append(gap.join([*day, told]))
                day = []
        return list(filter(None, paragraphs))

    def _meeting(self, horror: str) -> _Meeting:
        scene = self.scenes[-1]
        met = (each for each in scene if isinstance(each, _Meeting) and each.horror == horror)
        if not (meeting := next(met, None)):
            scene.append(meeting := _Meeting(horror))
        return meeting

    def _mark(self, fact: Fact, entry: ShownEntry) -> None:
        match fact:
            case SessionBegan() if entry.date:
                self.opening = f"{_dateline(entry.date)} {_attendance(fact)}".strip()
            case SceneEnded():
                self.scenes.append([])
            case DateSet() if self.opening:
                self.scenes.append([fact.today])
            case Shown() if find := self.finds.pop(fact.page, None):
                self.scenes[-1].append(find)
            case Note():
                self._apart(_quoted(fact, entry.actor))
            case StoryEnded() if fact.name:
                self._apart(_("That was the end of %(story)s.") % {"story": _escaped(fact.name)})
            case StoryEnded():
                self._apart(_("That was the end of the story."))
            case MonthPassed():
                self._pass(fact)

    def _apart(self, paragraph: str) -> None:
        self.scenes += [[paragraph], []]

    def _pass(self, month: MonthPassed) -> None:
        """Months in a row are told as one stretch."""
        start = month.start
        if self.downtime and self.downtime.end == start:
            start = self.downtime.start
            self.scenes = [scene for scene in self.scenes if scene != [_passed(self.downtime)]]
        self.downtime = replace(month, start=start)
        self._apart(_passed(self.downtime))


def _in_paragraphs(sentences: Iterable[str]) -> Iterator[str]:
    """Many a Storyteller never ends a scene, so a long one is broken up."""
    paragraph = ""
    for sentence in sentences:
        if len(paragraph) > LONG_PARAGRAPH:
            yield paragraph
            paragraph = ""
        paragraph = f"{paragraph} {sentence}".lstrip()
    if paragraph:
        yield paragraph


def _sentences(scene: list[_Beat]) -> Iterator[str]:
    """Pages of one kind that were shown in a row share a sentence."""
    for kind, beats in groupby(scene, lambda beat: beat.kind if isinstance(beat, _Find) else ""):
        if kind:
            yield _found(kind, [beat.link for beat in beats if isinstance(beat, _Find)])
        else:
            yield from (str(beat) for beat in beats if not isinstance(beat, date))


def _found(kind: str, links: list[str]) -> str:
    messages: dict[str, str] = {
        Kind.PLACE: _("They came to %(pages)s."),
        Kind.PERSON: _("They met %(pages)s."),
        Kind.CLUE: ngettext(
            "They found a clue: %(pages)s.", "They found clues: %(pages)s.", len(links)
        ),
        Kind.HANDOUT: _("They studied %(pages)s."),
    }
    message = messages.get(kind) or _("They learned of %(pages)s.")
    return message % {"pages": plain(listed_with_and(links))}


def _dateline(day: date) -> str:
    return f"*{format_day(day)}.*"


def _attendance(began: SessionBegan) -> str:
    there = ngettext("%(names)s was there.", "%(names)s were there.", len(began.present))
    away = ngettext("%(names)s was away.", "%(names)s were away.", len(began.absent))
    groups = ((there, began.present), (away, began.absent))
    return " ".join(message % {"names": _names(names)} for message, names in groups if names)


def _passed(downtime: MonthPassed) -> str:
    return _("Time passed: %(span)s.") % {"span": format_span(downtime.start, downtime.end)}


def _quoted(note: Note, writer: str) -> str:
    """A Storyteller's note is part of the story. A player's is set apart, under their name."""
    lines = [_escaped(line.strip()) for line in note.text.splitlines() if line.strip()]
    if note.from_player:
        lines = [f"> {line}" for line in (*lines, f"\N{EM DASH} {_escaped(writer)}")]
    return "\n".join(lines)


def _linkable_pages(seat: Seat, entries: list[ShownEntry]) -> dict[str, _Find]:
    """By key, the pages that were shown and that the table still holds.

    Their links have no label, so one that is taken back later becomes a blank.
    """
    keys = [fact.page for entry in entries for fact in entry.facts if isinstance(fact, Shown)]
    shown = visible_pages(seat).filter(key__in=keys).exclude(kind=Kind.SESSION)
    pages = list(shown.only(*Page.LISTED, "lookup"))
    lookups = [page.lookup for page in pages]
    namesakes = Counter(
        seat.campaign.pages.filter(lookup__in=lookups).values_list("lookup", flat=True)
    )

    def link(page: Page) -> str:
        is_clear = namesakes[page.lookup] == 1 and not _MARKUP.search(page.title)
        return f"[[{page.title if is_clear else page.key}]]"

    return {page.key: _Find(page.kind, link(page)) for page in pages}


def _names(names: Iterable[str]) -> str:
    return _as_markdown(listed_with_and(names))


def _as_markdown(words: Markup) -> str:
    return _escaped(plain(words))


def _escaped(text: str) -> str:
    """Users' text stays text. A link in a player's note would reach what a Storyteller can."""
    return _MARKUP.sub(r"\\\g<0>", text)

"""A result as plain text, for pasting or posting elsewhere.

It is made from a projection, so it holds only what that seat may know. `static/copy.js` reads the
same lines off a page, and a browser test holds the two together.
"""

from collections.abc import Iterator

from markupsafe import Markup

from campaign.characters.projection import ShownEntry
from campaign.characters.summaries import Summary
from campaign.presenters.results import caption
from campaign.words.joining import listed, sentences
from campaign.words.translation import plain, say, wording
from sanity_rules.dice import RollRecord, Working


def as_text(result: ShownEntry | Summary, *, with_dice: bool = True) -> str:
    """A line for the horror, each sentence and each throw, in the active language.

    A called roll has a line for each character, and no dice. A private reason is left out.
    """
    entry = result.heading if isinstance(result, Summary) else result
    with wording(gentle=entry.seat.campaign.gentle_words):
        if isinstance(result, Summary):
            lines = list(_summary_lines(result))
        else:
            lines = [*_entry_lines(entry), *map(_throw_line, entry.throws if with_dice else ())]
        if entry.undone:
            lines.append(_aside(say("undone")))
    return "\n".join(text for line in lines if (text := plain(line).strip()))


def _entry_lines(entry: ShownEntry) -> Iterator[Markup]:
    yield listed([entry.horror, entry.rating_words], " · ")
    yield from (words for _fact, words in entry.sentences)
    if entry.original:
        quoted = [words for _fact, words in entry.quoted] or [say("Tallies and timers.")]
        yield from (Markup("&gt; %s") % words for words in quoted)


def _throw_line(throw: RollRecord[Working]) -> Markup:
    faces = " ".join(map(str, throw.faces))
    return sentences(caption(throw), faces and f"[{faces}]", throw.typed and _aside(say("typed")))


def _summary_lines(summary: Summary) -> Iterator[Markup]:
    yield summary.about
    yield sentences(summary.verdict, summary.waiting)
    for row in summary.rows:
        yield sentences(Markup("%s:") % row.name, row.words, row.remark and _aside(row.remark))


def _aside(words: Markup) -> Markup:
    return Markup("(%s)") % words

"""Sentences for what can happen to a character in any system."""

from markupsafe import Markup
from pydantic import JsonValue

from campaign.characters.edits import Edited
from campaign.characters.lifecycle import Approved, Created, Marked
from campaign.characters.models import Standing
from campaign.characters.notes import Note
from campaign.characters.undo import Undone
from campaign.presenters.results import Subject, sentence
from campaign.words.dates import format_day
from campaign.words.translation import say


@sentence.register
def created(fact: Created, who: Subject) -> Markup:
    return say("A sheet is begun for %(name)s.", name=who.name)


@sentence.register
def approved(fact: Approved, who: Subject) -> Markup:
    return say("%(name)s is approved for play.", name=who.name)


@sentence.register
def marked(fact: Marked, who: Subject) -> Markup:
    match fact.column, fact.after:
        case "name", _:
            return say("%(before)s is now called %(after)s.", before=fact.before, after=fact.after)
        case "absent", True:
            return say("%(name)s is absent.", name=who.name)
        case "absent", _:
            return say("%(name)s is present.", name=who.name)
        case "standing", Standing.RETIRED:
            return say("%(name)s retires.", name=who.name)
        case "standing", _:
            return say("%(name)s returns to play.", name=who.name)
        case _, True:
            return say("%(name)s stays with their player, even if lost.", name=who.name)
    return say("%(name)s passes to the Storyteller if lost.", name=who.name)


@sentence.register
def edited(fact: Edited, who: Subject) -> Markup:
    values = {"name": who.name, "field": who.field(fact.path), "after": _value(fact.after)}
    if fact.before in (None, ""):
        return say("%(name)s's %(field)s is set to %(after)s.", **values)
    return say(
        "%(name)s's %(field)s is set to %(after)s, from %(before)s.",
        before=_value(fact.before),
        **values,
    )


def _value(value: JsonValue) -> Markup | float:
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    if isinstance(value, int | float):
        return value
    return say("“%(text)s”", text=value) if value else say("nothing")


@sentence.register
def note(fact: Note, who: Subject) -> Markup:
    text = Markup('<span class="text">%s</span>') % fact.text
    if not who.name:
        return text
    heading = say("Note for %(name)s", name=who.name)
    return Markup('<span class="label">%s</span> %s') % (heading, text)


@sentence.register
def undone(fact: Undone, who: Subject) -> Markup:
    day = format_day(fact.on)
    if fact.topic == "note":
        return say("A note of %(day)s is withdrawn.", day=day)
    if fact.topic == "undo" and who.name:
        return say("An undo is taken back for %(name)s.", name=who.name)
    if fact.topic == "undo":
        return say("An undo is taken back.")
    if who.name:
        return say("An entry of %(day)s is undone for %(name)s.", day=day, name=who.name)
    return say("The clock goes back as it was.")

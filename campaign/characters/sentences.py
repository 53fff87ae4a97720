"""Sentences for what can happen to a character in any system."""

from markupsafe import Markup
from pydantic import JsonValue

from campaign.characters.called_rolls import RollCalled
from campaign.characters.chains import Undone
from campaign.characters.dated import Redated
from campaign.characters.edits import Edited
from campaign.characters.handing_over import HandedOver
from campaign.characters.lifecycle import Approved, Created, FilledIn, Marked
from campaign.characters.list_edits import ListEdited
from campaign.characters.models import Review, Standing
from campaign.characters.notes import Note
from campaign.presenters.results import Subject, sentence
from campaign.words.dates import format_day
from campaign.words.translation import say


@sentence.register
def created(fact: Created, who: Subject) -> Markup:
    return say("A sheet is begun for %(name)s.", name=who.name)


@sentence.register
def filled_in(fact: FilledIn, who: Subject) -> Markup:
    return say("Part of %(name)s's sheet is filled in at random.", name=who.name)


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
        case "review", Review.READY:
            return say("%(name)s is ready for approval.", name=who.name)
        case "review", _:
            return say("%(name)s's sheet is sent back for changes.", name=who.name)
        case "on_offer", True:
            return say("%(name)s is offered to the players.", name=who.name)
        case "on_offer", _:
            return say("%(name)s is no longer on offer.", name=who.name)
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
    if fact.from_player:
        heading = say("Note from %(name)s", name=who.name)
    else:
        heading = say("Note for %(name)s", name=who.name)
    return Markup('<span class="label">%s</span> %s') % (heading, text)


@sentence.register
def undone(fact: Undone, who: Subject) -> Markup:
    """The original's own sentences are quoted after it."""
    values = {"day": format_day(fact.on), "name": who.name}
    if fact.restores and who.name:
        return say("An entry of %(day)s stands again for %(name)s.", **values)
    if fact.restores:
        return say("An entry of %(day)s stands again.", **values)
    if fact.topic == "note":
        return say("A note of %(day)s is withdrawn.", **values)
    if fact.alone and who.name:
        return say("An entry of %(day)s is undone for %(name)s. Later ones are kept.", **values)
    if who.name:
        return say("An entry of %(day)s is undone for %(name)s.", **values)
    if fact.topic in ("time", "downtime"):
        return say("The clock goes back as it was.")
    return say("An entry of %(day)s is undone.", **values)


@sentence.register
def redated(fact: Redated, who: Subject) -> Markup:
    return say(
        "What befell %(name)s under the undone date now counts from %(day)s.",
        name=who.name,
        day=format_day(fact.today),
    )


@sentence.register
def handed_over(fact: HandedOver, who: Subject) -> Markup:
    if fact.player:
        return say("%(name)s is now played by %(player)s.", name=who.name, player=fact.player)
    if fact.is_npc:
        return say("%(name)s is now a non-player character.", name=who.name)
    return say("%(name)s now has no player.", name=who.name)


@sentence.register
def list_edited(fact: ListEdited, who: Subject) -> Markup:
    if not fact.before:
        return say("“%(name)s” is added to the campaign's list.", name=fact.after)
    if not fact.after:
        return say("“%(name)s” is removed from the campaign's list.", name=fact.before)
    if fact.before == fact.after:
        return say("“%(name)s” is changed on the campaign's list.", name=fact.after)
    return say(
        "“%(before)s” on the campaign's list becomes “%(after)s”.",
        before=fact.before,
        after=fact.after,
    )


@sentence.register
def roll_called(fact: RollCalled, who: Subject) -> Markup:
    """Where it is read apart from its summary, as in an undo."""
    return say("The Storyteller calls for a roll: %(roll)s.", roll=who.roll(fact.traits))

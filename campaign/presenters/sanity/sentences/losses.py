"""The Sanity Roll, and the other ways to lose Sanity."""

from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.sanity.labels import EXEMPTIONS
from campaign.presenters.sanity.sentences.phrases import penalty, permanently_insane, sanity_left
from campaign.words.dates import format_day
from campaign.words.joining import listed, semicolon, sentences
from campaign.words.translation import Text, label, say, say_plural
from sanity_rules.sanity.ceiling import CeilingFell
from sanity_rules.sanity.humanity import ConscienceTested, RemorseRolled, Unbound
from sanity_rules.sanity.lore import LorePaid
from sanity_rules.sanity.mind import State
from sanity_rules.sanity.roll import Exempted, Faced, FlatLoss, LoreGained


class Loss(NamedTuple):
    """How Steps 1 and 2 are told, by what was lost."""

    nothing: Text
    dots: Text
    hidden: Text
    everything: Text


FAILED = Loss(
    nothing=label("%(name)s fails, but loses nothing."),
    dots=label("%(name)s fails, and <strong>loses %(dots)s Sanity</strong>."),
    hidden=label("%(name)s fails, and <strong>is worn down</strong>."),
    everything=label(
        "%(name)s fails, loses the last of their Sanity and is <strong>Permanently Insane</strong>."
    ),
)
PASSED = Loss(
    nothing=label("%(name)s passes and loses nothing."),
    dots=label("%(name)s passes, yet <strong>loses %(dots)s Sanity</strong>."),
    hidden=label("%(name)s passes, yet <strong>is worn down</strong>."),
    everything=label(
        "%(name)s passes, loses the last of their Sanity "
        "and is <strong>Permanently Insane</strong>."
    ),
)
PASSED_BY_WILLPOWER = Loss(
    nothing=label("%(name)s spends Willpower, passes and loses nothing."),
    dots=label("%(name)s spends Willpower and passes, yet <strong>loses %(dots)s Sanity</strong>."),
    hidden=label("%(name)s spends Willpower and passes, yet <strong>is worn down</strong>."),
    everything=label(
        "%(name)s spends Willpower and passes, loses the last of their Sanity "
        "and is <strong>Permanently Insane</strong>."
    ),
)


@sentence.register
def faced(fact: Faced, who: Subject) -> Markup:
    loss = PASSED_BY_WILLPOWER if fact.willpower else PASSED if fact.passed else FAILED
    values = {"name": who.name, "dots": fact.dots}
    if fact.state is State.PERMANENTLY_INSANE:
        return Markup(loss.everything) % values
    if fact.understood is None:
        return Markup(loss.nothing) % values
    return sentences(
        Markup(loss.hidden if fact.dots is None else loss.dots) % values,
        _understanding(fact, who),
        sanity_left(fact.current),
        fact.capped and say("<small>The story cap cut the loss short.</small>"),
    )


def _understanding(fact: Faced, who: Subject) -> Markup:
    """Step 3."""
    if fact.state is State.SHAKEN:
        return say_plural(
            "%(name)s understands, and is <strong>Shaken</strong>: %(dice)s for %(num)s turn.",
            "%(name)s understands, and is <strong>Shaken</strong>: %(dice)s for %(num)s turns.",
            fact.turns,
            name=who.name,
            dice=penalty(fact.penalty),
        )
    if fact.until:
        return say(
            "%(name)s understands, and is <strong>Insane</strong>: %(dice)s until %(day)s.",
            name=who.name,
            dice=penalty(fact.penalty),
            day=format_day(fact.until),
        )
    if fact.understood:
        return say("%(name)s understands it all, but bears it.", name=who.name)
    return say("%(name)s is spared understanding.", name=who.name)


@sentence.register
def exempted(fact: Exempted, who: Subject) -> Markup:
    if not fact.reasons:
        return say("%(name)s need not roll.", name=who.name)
    reasons = listed((EXEMPTIONS[reason] for reason in fact.reasons), semicolon())
    return say("%(name)s need not roll: %(reasons)s.", name=who.name, reasons=reasons)


@sentence.register
def flat_loss(fact: FlatLoss, who: Subject) -> Markup:
    values = {"name": who.name, "dots": fact.dots}
    if fact.dots is None:
        loss = say("%(name)s <strong>is worn down</strong>, with no roll.", **values)
    else:
        loss = say("%(name)s <strong>loses %(dots)s Sanity</strong>, with no roll.", **values)
    return sentences(loss, permanently_insane(who) if fact.ended else sanity_left(fact.current))


@sentence.register
def lore_gained(fact: LoreGained, who: Subject) -> Markup:
    if fact.ceiling is None:
        return say("%(name)s's Mythos Lore rises to %(lore)s.", name=who.name, lore=fact.lore)
    return say(
        "%(name)s's Mythos Lore rises to %(lore)s, and the ceiling is %(ceiling)s.",
        name=who.name,
        lore=fact.lore,
        ceiling=fact.ceiling,
    )


@sentence.register
def lore_paid(fact: LorePaid, who: Subject) -> Markup:
    values = {"name": who.name, "dots": fact.dots}
    if fact.dots is None:
        loss = say("The new Lore <strong>wears %(name)s down</strong>.", **values)
    elif fact.dots:
        loss = say("The new Lore <strong>costs %(name)s %(dots)s Sanity</strong>.", **values)
    else:
        loss = say("%(name)s bears the new Lore.", **values)
    return sentences(loss, permanently_insane(who) if fact.ended else sanity_left(fact.current))


@sentence.register
def ceiling_fell(fact: CeilingFell, who: Subject) -> Markup:
    fall = say(
        "%(name)s's Sanity falls with the ceiling, from %(was)s to %(current)s.",
        name=who.name,
        was=fact.was,
        current=fact.current,
    )
    return sentences(fall, not fact.current and permanently_insane(who))


@sentence.register
def unbound(fact: Unbound, who: Subject) -> Markup:
    return say("%(name)s need not roll: Humanity no longer binds them.", name=who.name)


@sentence.register
def conscience_tested(fact: ConscienceTested, who: Subject) -> Markup:
    values = {"name": who.name, "dots": fact.humanity}
    if fact.passed:
        return say("%(name)s feels remorse, and keeps their Humanity.", **values)
    if fact.conscience_lost:
        return say(
            "%(name)s feels nothing: <strong>Humanity falls to %(dots)s</strong>, "
            "and a dot of Conscience goes with it.",
            **values,
        )
    return say("%(name)s feels nothing: <strong>Humanity falls to %(dots)s</strong>.", **values)


@sentence.register
def remorse_rolled(fact: RemorseRolled, who: Subject) -> Markup:
    values = {"name": who.name, "dots": fact.dots}
    if fact.dots is None:
        loss = say("It weighs on %(name)s's mind.", **values)
    elif fact.dots:
        loss = say("%(name)s <strong>loses %(dots)s Sanity</strong> too.", **values)
    else:
        loss = say("%(name)s's Sanity holds.", **values)
    bottom = say("A mortal cannot stay there: Humanity returns to 1, with a Derangement.")
    return sentences(
        fact.hit_bottom and bottom,
        loss,
        permanently_insane(who) if fact.ended else sanity_left(fact.current),
    )

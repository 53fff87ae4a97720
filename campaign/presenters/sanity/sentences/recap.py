"""What a recap tells of a mind."""

from markupsafe import Markup

from campaign.presenters.results import recollection, toll_on
from campaign.presenters.storyteller.derangement_cards import title_of
from campaign.words.translation import say
from sanity_rules.sanity.humanity import ConscienceTested
from sanity_rules.sanity.lore import LorePaid
from sanity_rules.sanity.mind import State
from sanity_rules.sanity.passage import EpisodeEnded
from sanity_rules.sanity.roll import Faced, FlatLoss, LoreGained
from sanity_rules.sanity.rulings import BroughtBack, Deranged, MadeShaken, WorkedOff


@recollection.register
def faced(fact: Faced, name: str) -> Markup:
    if fact.state is State.PERMANENTLY_INSANE:
        return _lost(name)
    if fact.until:
        return say("%(name)s understood too much, and was Insane for a time.", name=name)
    if fact.state is State.SHAKEN:
        return _shaken(name)
    if fact.understood:
        return say("%(name)s understood, and held together.", name=name)
    return Markup() if fact.understood is None else toll_on(name)


@recollection.register
def flat_loss(fact: FlatLoss | LorePaid, name: str) -> Markup:
    if fact.ended:
        return _lost(name)
    return Markup() if fact.dots == 0 else toll_on(name)


@recollection.register
def made_shaken(fact: MadeShaken, name: str) -> Markup:
    return _shaken(name)


@recollection.register
def lore_gained(fact: LoreGained, name: str) -> Markup:
    return say("%(name)s learned more of the Mythos.", name=name)


@recollection.register
def conscience_tested(fact: ConscienceTested, name: str) -> Markup:
    return Markup() if fact.passed else say("%(name)s felt no remorse.", name=name)


@recollection.register
def deranged(fact: Deranged, name: str) -> Markup:
    if not fact.name:
        return say("%(name)s was left with a Derangement.", name=name)
    return say(
        "%(name)s was left with a Derangement: %(called)s.", name=name, called=title_of(fact.name)
    )


@recollection.register
def episode_ended(fact: EpisodeEnded, name: str) -> Markup:
    return say("%(name)s's time Insane came to an end.", name=name)


@recollection.register
def worked_off(fact: WorkedOff, name: str) -> Markup:
    return say("%(name)s got over a Derangement.", name=name)


@recollection.register
def brought_back(fact: BroughtBack, name: str) -> Markup:
    return say("%(name)s was brought back.", name=name)


def _shaken(name: str) -> Markup:
    return say("%(name)s was badly shaken.", name=name)


def _lost(name: str) -> Markup:
    return say("%(name)s's mind was lost for good.", name=name)

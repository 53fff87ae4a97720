"""What one encounter may do to a campaign's characters. All of it is for Storytellers alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaign.bestiary.models import Entity
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.models import Campaign
from campaign.characters import cast
from campaign.characters.models import Character
from campaign.forecast.charts import Segment, outcome_band
from campaign.forecast.projection import Change
from campaign.presenters.protocol import Offer
from campaign.presenters.registry import PRESENTERS
from campaign.words.joining import listed, semicolon
from campaign.words.translation import wording
from sanity_rules.action import AnyEncounter
from sanity_rules.odds.encounter import EncounterOdds, anyone, encounter_odds


class Choice(NamedTuple):
    """One way in which a player may answer a call, and its odds."""

    offer: Offer
    odds: EncounterOdds

    @property
    def change(self) -> Change:
        return Change(self.odds.change)

    @property
    def band(self) -> list[Segment]:
        return outcome_band(self.odds.distribution)


def at_risk(campaign: Campaign) -> list[Character]:
    """The player characters who still have a mind to lose."""
    return [each for each in cast.party(campaign) if not each.is_lost]


def present(campaign: Campaign) -> list[Character]:
    return [each for each in at_risk(campaign) if not each.absent]


def ticked(characters: Iterable[Character], query: QueryDict) -> list[Character]:
    """Those whom a page's ticks name. Until one is touched, the player characters present."""
    if "ticked" not in query:
        return [each for each in characters if not (each.absent or each.is_npc)]
    ids = set(map(whole_number, query.getlist("characters")))
    return [each for each in characters if each.pk in ids]


def choices(character: Character, encounter: AnyEncounter) -> list[Choice]:
    """The plainest comes first. Someone already lost has none."""
    if character.is_lost:
        return []
    system, table, sheet = character.campaign.system, character.campaign.table, character.sheet
    return [
        Choice(offer, encounter_odds(system, replace(encounter, **offer), sheet, table))
        for offer in encounter.offers(sheet, table) or [{}]
    ]


def together(campaign: Campaign, party: Iterable[Sequence[Choice]]) -> dict[str, float]:
    """By outcome, the chance that someone comes to it or worse, if all make the plainest choice."""
    plainest = [each[0].odds for each in party if each]
    outcomes = campaign.system.outcomes[1:] if len(plainest) > 1 else ()
    return {outcome: anyone(plainest, outcome) for outcome in outcomes}


def effect_on_party(entity: Entity) -> SafeString:
    """What a bestiary entry would do to the present party, as HTML that needs forecast.css."""
    campaign = entity.campaign
    encounter = campaign.system.encounter(entity.horror(campaign.system))
    presenter = PRESENTERS[campaign.system_key]
    with wording(gentle=campaign.gentle_words):
        rows = []
        for character in present(campaign):
            exemptions = encounter.exemptions(character.sheet, campaign.table)
            why_exempt = listed(map(presenter.exemption, exemptions), semicolon())
            found = [] if exemptions else choices(character, encounter)
            rows.append((character, why_exempt, found))
        chances = together(campaign, [each for _, _, each in rows])
        context = {"presenter": presenter, "rows": rows, "together": chances}
        return mark_safe(render_to_string("forecast/entry.html", context))

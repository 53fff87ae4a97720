"""A player's own lines on what a downtime was like."""

from dataclasses import dataclass
from typing import Annotated

from django.http import QueryDict

from campaign.campaigns import inputs
from campaign.campaigns.clashes import refuse_clash
from campaign.characters.models import Character
from campaign.downtime.models import MAX_DIARY, Downtime
from sanity_rules.bounds import Characters


@dataclass(frozen=True)
class Typed:
    diary: Annotated[str, Characters(MAX_DIARY)]


def of(downtime: Downtime, characters: list[Character]) -> dict[int, str]:
    """By character. One who has written nothing is left out."""
    return dict(downtime.diaries.filter(character__in=characters).values_list("character", "text"))


def write(downtime: Downtime, character: Character, form: QueryDict) -> None:
    saved = Typed(of(downtime, [character]).get(character.pk, ""))
    refuse_clash(saved, "diary", form)
    if text := inputs.with_field(saved, "diary", form.getlist("value")).diary:
        downtime.diaries.update_or_create(character=character, defaults={"text": text})
    else:
        downtime.diaries.filter(character=character).delete()

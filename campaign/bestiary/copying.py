"""Copying entries, within a campaign or to another."""

from collections.abc import Iterable
from copy import copy
from itertools import count

from django.utils.translation import gettext as _

from campaign.bestiary.checking import max_length
from campaign.bestiary.models import Entity, Picture, Status, lookup_key, new_key
from campaign.campaigns.models import Campaign


def duplicate(entities: Iterable[Entity], campaign: Campaign) -> list[Entity]:
    """Copy each entry within its campaign, as another form of it."""
    taken = _names_in(campaign)
    copies = {}
    for entity in entities:
        forms = (_copy_form(entity.form, number) for number in count(1))
        form = next(form for form in forms if lookup_key(entity.name, form) not in taken)
        copies[entity.pk] = _copy_of(entity, campaign, form)
        taken.add(copies[entity.pk].lookup)
    return _save(copies)


def copy_to(entities: Iterable[Entity], campaign: Campaign) -> list[Entity]:
    """Copy the entries to another campaign of the same system, except those that it has."""
    taken = _names_in(campaign)
    return _save({e.pk: _copy_of(e, campaign, e.form) for e in entities if e.lookup not in taken})


def _copy_form(form: str, number: int) -> str:
    suffix = _("copy") if number == 1 else _("copy %(number)s") % {"number": number}
    return f"{form[: max_length('form') - len(suffix) - 1]} {suffix}".strip()


def _names_in(campaign: Campaign) -> set[str]:
    return set(campaign.entities.existing().values_list("lookup", flat=True))


def _copy_of(entity: Entity, campaign: Campaign, form: str) -> Entity:
    """An unsaved copy. Nobody has met it yet, so it starts veiled."""
    copied = copy(entity)
    copied.pk, copied.key, copied.campaign = None, new_key(), campaign
    copied.form, copied.lookup = form, lookup_key(entity.name, form)
    copied.status, copied.revealed, copied.met_in_story = Status.LISTED, False, None
    return copied


def _save(copies: dict[int, Entity]) -> list[Entity]:
    saved = Entity.objects.bulk_create(copies.values())
    for picture in Picture.objects.filter(pk__in=copies).iterator(chunk_size=20):
        Picture.objects.create(entity=copies[picture.pk], content=picture.content)
    return saved

"""Copying entries, and deleting them without harm to the log."""

from collections.abc import Iterable
from copy import copy
from itertools import count

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.bestiary.models import Entity, Picture, Status, lookup_key, new_key
from campaign.campaigns.models import Campaign


def discard(entities: QuerySet[Entity]) -> None:
    """One that was met, or that anything refers to, leaves its name and rating behind."""
    needed = Q(met_in_story__isnull=False)
    for relation in Entity._meta.get_fields(include_hidden=True):
        if relation.one_to_many and isinstance(model := relation.related_model, type):
            referring = {relation.remote_field.name: OuterRef("pk")}  # type: ignore[union-attr]
            needed |= Q(Exists(model._default_manager.filter(**referring)))
    chosen = Entity.objects.filter(pk__in=entities.values("pk"))
    Picture.objects.filter(entity__in=chosen).delete()
    chosen.filter(needed).update(status=Status.DELETED, notes="", description="", tags="")
    chosen.existing().only("pk").delete()


def duplicate(entities: Iterable[Entity], campaign: Campaign) -> list[Entity]:
    """A copy beside each, as another form of it."""
    taken = _names_in(campaign)
    twins = {}
    for entity in entities:
        forms = (f"{entity.form[:88]} copy {n if n > 1 else ''}".strip() for n in count(1))
        form = next(form for form in forms if lookup_key(entity.name, form) not in taken)
        twins[entity.pk] = _twin(entity, campaign, form)
        taken.add(twins[entity.pk].lookup)
    return _save(twins)


def copy_to(entities: Iterable[Entity], campaign: Campaign) -> list[Entity]:
    """Copies in another campaign of the same system. What it already has is left as it is."""
    taken = _names_in(campaign)
    return _save({e.pk: _twin(e, campaign, e.form) for e in entities if e.lookup not in taken})


def _names_in(campaign: Campaign) -> set[str]:
    return set(campaign.entities.existing().values_list("lookup", flat=True))


def _twin(entity: Entity, campaign: Campaign, form: str) -> Entity:
    """Nobody has met it yet, so it starts veiled."""
    twin = copy(entity)
    twin.pk, twin.key, twin.campaign = None, new_key(), campaign
    twin.form, twin.lookup = form, lookup_key(entity.name, form)
    twin.status, twin.revealed, twin.met_in_story = Status.LISTED, False, None
    return twin


def _save(twins: dict[int, Entity]) -> list[Entity]:
    saved = Entity.objects.bulk_create(twins.values())
    for picture in Picture.objects.filter(pk__in=twins).iterator(chunk_size=20):
        Picture.objects.create(entity=twins[picture.pk], content=picture.content)
    return saved

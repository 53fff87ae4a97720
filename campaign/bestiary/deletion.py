"""Deleting entries without harm to the log."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.bestiary.models import Entity, Picture, Status

WIPED = ("other_names", "tags", "notes", "description", "stats", "folded_words")


def delete(entities: QuerySet[Entity]) -> None:
    """Delete the entries. One that was met, or is referred to, keeps its name and rating."""
    needed = Q(met_in_story__isnull=False)
    for relation in Entity._meta.get_fields(include_hidden=True):
        if relation.one_to_many and isinstance(model := relation.related_model, type):
            referring = {relation.remote_field.name: OuterRef("pk")}  # type: ignore[union-attr]
            needed |= Q(Exists(model._default_manager.filter(**referring)))
    chosen = Entity.objects.filter(pk__in=entities.values("pk"))
    Picture.objects.filter(entity__in=chosen).delete()
    chosen.filter(needed).update(status=Status.DELETED, **dict.fromkeys(WIPED, ""))
    chosen.existing().only("pk").delete()

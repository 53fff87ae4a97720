"""Which tables belong to a campaign, read off the models, so that a new one is never missed."""

from graphlib import TopologicalSorter

from django.apps.registry import Apps
from django.db.models import Model


def routes_to_campaign(apps: Apps) -> dict[type[Model], str]:
    """Each model whose rows cannot exist without a campaign, and its lookup of the campaign's id.

    The campaign's own model comes first, and each other after all that it refers to.
    """
    campaign = apps.get_model("campaigns", "Campaign")
    routes: dict[type[Model], str] = {campaign: "pk"}
    reached = list(routes)
    for parent in reached:
        for model in apps.get_models(include_auto_created=True):
            fields = model._meta.concrete_fields
            link = next((f for f in fields if f.related_model is parent and not f.null), None)
            if link and model not in routes:
                routes[model] = f"{link.name}__{routes[parent]}"
                reached.append(model)
    order = TopologicalSorter[type[Model]]()
    for model in routes:
        targets = {field.related_model for field in model._meta.concrete_fields}
        order.add(model, *(other for other in routes if other in targets and other is not model))
    return {model: routes[model] for model in order.static_order()}

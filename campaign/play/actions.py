"""A system's actions, found by name and built from a form or a prompt."""

from dataclasses import replace
from functools import cache

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity
from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat
from campaign.characters.edits import Edit
from campaign.characters.foes import get_foe
from campaign.play.models import Prompt
from campaign.words.refusals import Refusal
from sanity_rules.action import AnyAction
from sanity_rules.secrecy import hints_of
from sanity_rules.system import AnySystem
from sanity_rules.targets import AttackOnFoe


@cache
def _by_name(system: AnySystem) -> dict[str, type[AnyAction]]:
    actions: list[type[AnyAction]] = [system.encounter, *system.actions, Edit]
    actions += [system.attacks.on_foe, system.attacks.on_character]
    return {cls.id: cls for cls in actions}


def action_named(system: AnySystem, name: str) -> type[AnyAction]:
    if name not in _by_name(system):
        raise Refusal(_("This campaign has no action called “%(id)s”.") % {"id": name[:60]})
    return _by_name(system)[name]


def action_of(seat: Seat, prompt: Prompt, **choices: object) -> AnyAction:
    """An attack finds its foe as it is now, since others may have wounded it meanwhile."""
    action = stored.load(action_named(seat.system, prompt.action), prompt.inputs | choices)
    if isinstance(action, AttackOnFoe):
        return replace(action, foe=get_foe(seat, action.foe.key))
    return action


def with_answers(action: AnyAction, form: QueryDict | None) -> AnyAction:
    """The action with its `questions` answered. The form can set no other field."""
    for name, texts in form.lists() if form else ():
        if name.partition(".")[0] in action.questions and texts[-1]:
            action = inputs.with_field(action, name, texts)
    return action


def build_action(
    system: AnySystem,
    cls: type[AnyAction],
    form: QueryDict,
    entity: Entity | None = None,
    prefix: str = "",
) -> AnyAction:
    """A horror comes from the bestiary, never from the form's own fields."""
    fields: type = cls
    if "horror" not in hints_of(fields):
        return inputs.build(cls, form, prefix=prefix)
    if entity is None:
        raise Refusal(_("Pick a horror first."))
    return inputs.build(cls, form, prefix=prefix, horror=stored.dump(entity.horror(system)))

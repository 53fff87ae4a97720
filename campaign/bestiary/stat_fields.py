"""A form's fields for a foe's stats, in the admin and on a foe's card."""

from django import forms

from campaign.bestiary import stats
from campaign.presenters.fields import field_label
from campaign.presenters.storyteller.labels import WOUNDS
from campaign.words.joining import listed
from campaign.words.translation import Text, label, say
from sanity_rules.storyteller.health import DamageKind
from sanity_rules.system import AnySystem

HELP = {
    "soak": label("Its Stamina."),
    "armour": label("Soaks bashing and lethal."),
    "wounds": label("That put it down."),
    "defence": label("Dice."),
}


def stat_fields(system: AnySystem) -> dict[str, forms.CharField]:
    """Each is text, which `bestiary.stats` reads. A blank one shows what it counts as."""
    return {column: _field(system, column) for column in stats.columns(system)}


def _field(system: AnySystem, column: str) -> forms.CharField:
    example, default = stats.example(system, column), stats.write(system.foes.stats())[column]
    number = default if default.isdecimal() else ""
    widget: forms.Widget = forms.TextInput({"placeholder": number, "autocomplete": "off"})
    if column in stats.LISTS:
        widget = forms.Textarea({"rows": 3})
        help_text: Text = say("One to a line, such as <code>%(example)s</code>", example=example)
    elif column == "soaks":
        kinds = listed(WOUNDS[kind] for kind in DamageKind)
        help_text = say("The worst kind: <code>%(kinds)s</code>", kinds=kinds)
    elif number:
        help_text = HELP.get(column, "")
    else:
        help_text = say("Such as <code>%(example)s</code>", example=example)
    return forms.CharField(
        label=field_label(column), required=False, help_text=help_text, widget=widget
    )

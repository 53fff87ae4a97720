"""The admin's forms. `bestiary.checking` decides what is valid, as it does for an import."""

from collections.abc import Iterable
from copy import copy
from typing import Any, ClassVar, TypeVar, cast

from django import forms
from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.bestiary import pictures, stats
from campaign.bestiary.checking import field_of, revise
from campaign.bestiary.models import NEUTRAL_ALIAS, Entity, Status
from campaign.bestiary.stat_fields import stat_fields
from campaign.campaigns.models import Campaign
from campaign.curation.picture_upload import Prepared
from campaign.presenters.fields import field_label
from campaign.words.refusals import explain
from sanity_rules.errors import RuleError


def _alias_help() -> str:
    return gettext("What players know it as until then. Left empty, it is “%(alias)s”.") % {
        "alias": NEUTRAL_ALIAS
    }


def _picture_help() -> str:
    if "HEIF" in pictures.MAX_MEGAPIXELS:
        message = gettext("JPEG, HEIC, PNG, WebP, GIF or AVIF, up to %(limit)s MB.")
    else:
        message = gettext("JPEG, PNG, WebP, GIF or AVIF, up to %(limit)s MB.")
    return message % {"limit": pictures.MAX_MEGABYTES}


HELP = {
    "form": _("Such as “true form”. Each is an entry of its own."),
    "other_names": _("And other spellings, with commas between. A search finds it by these too."),
    "tags": _("With commas between."),
    "revealed": _("Players then see its name, rating, picture and description in the field guide."),
    "alias": lazy(_alias_help, str)(),
    "described_while_veiled": _(
        "Players read it as they roll, so tick this only if it gives nothing away. "
        "Brink's own descriptions name nothing, and are shown without a tick until you change them."
    ),
    "factor": _(
        "Dice after a pass and after a failure, as in 1/6. Add automatic loss as in 0/10+2."
    ),
    "schedule": _("From 0 to 4, for beings only."),
    "flat_loss": _("Dots lost with no roll, as for a tome or a spell."),
    "lore": _("Dots that reading it grants, once."),
    "harmless_to": _(
        "Who need not roll, with commas between: a Kind, such as Changeling, "
        "or the label beside it on a sheet, such as Hunter."
    ),
    "lost_for_good": _("No house rule brings back a mind that it has ended."),
    "harmless_at_humanity": _("No roll at this Humanity or under."),
    "difficulty": _("From 2 to 10. Left empty, it is 6."),
    "loss": _("Temporary points lost on a failure, from 1 to 10."),
    "stress": _("Gained on meeting it."),
    "dice": _("From 1 to 6."),
    "damage": _("As in a stat block, such as 3d12+6 slashing."),
    "save_ability": _("If a save halves the damage, such as Wisdom."),
}
NAME_TAKEN = {
    Status.LISTED: _("The bestiary already has %(horror)s. Use another name or form."),
    Status.ARCHIVED: _(
        "The bestiary already has %(horror)s, among the archived. Use another name or form."
    ),
    Status.IMPROVISED: _(
        "The bestiary already has %(horror)s, among the improvised. Use another name or form."
    ),
}


class HorrorForm(forms.ModelForm[Entity]):
    """Saves only the fields that were edited, so an old page cannot undo a later change."""

    campaign: ClassVar[Campaign]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.campaign = self.campaign
        for name in self.columns:
            self.fields[name].show_hidden_initial = self.instance.pk is not None

    @property
    def columns(self) -> list[str]:
        return [name for name in self.base_fields if name not in self.declared_fields]

    def clean(self) -> None:
        if self.errors:
            return
        campaign, entity = self.campaign, copy(self.instance)
        edited = [name for name in self.columns if name in self.changed_data or not entity.pk]
        values = {name: self.cleaned_data[name] for name in edited}
        values |= self._stats(entity)
        unused = campaign.system.unused_ratings(campaign.options)
        faults = revise(entity, values, campaign.system, unused) or self._namesake(entity)
        for name, fault in faults.items():
            if name in self.fields:
                self.add_error(name, fault)
            else:
                self.add_error(
                    None,
                    _("%(field)s: %(error)s") % {"field": self._label(name), "error": fault},
                )
        if not faults:
            self.instance.suggested, self.instance.stats = entity.suggested, entity.stats
            self.cleaned_data |= {name: getattr(entity, name) for name in self.columns}

    def _stats(self, entity: Entity) -> dict[str, str]:
        system = self.campaign.system
        edited = [name for name in stats.columns(system) if name in self.changed_data]
        cells = stats.cells_of(entity.stats) | {name: self.cleaned_data[name] for name in edited}
        return {"stats": stats.joined(system, cells)} if edited else {}

    def _label(self, name: str) -> object:
        is_stat = name in stats.columns(self.campaign.system)
        return field_label(name) if is_stat else field_of(name).verbose_name

    def _namesake(self, entity: Entity) -> dict[str, str]:
        others = self.campaign.entities.existing().exclude(pk=entity.pk)
        namesakes = others.filter(lookup=entity.lookup)
        if entity.lookup == self.instance.lookup:
            # Imports and older bestiaries can hold names that differ only by an accent.
            namesakes = namesakes.filter(name=entity.name, form=entity.form)
        if "name" not in self.fields or not (other := namesakes.first()):
            return {}
        return {"name": NAME_TAKEN[Status(other.status)] % {"horror": other}}


class EntryForm(HorrorForm):
    prepared: ClassVar[Prepared] = None

    picture = forms.FileField(
        label=_("Picture"),
        required=False,
        help_text=lazy(_picture_help, str)(),
        widget=forms.FileInput({"accept": ",".join(pictures.MEDIA_TYPES)}),
    )
    remove_picture = forms.BooleanField(label=_("Remove the picture"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, cell in stats.cells_of(self.instance.stats).items():
            self.initial[name] = cell.replace("; ", "\n") if name in stats.LISTS else cell
        for name in stats.columns(self.campaign.system):
            self.fields[name].show_hidden_initial = self.instance.pk is not None

    def clean_picture(self) -> bytes | None:
        if isinstance(self.prepared, RuleError):
            raise ValidationError(explain(self.prepared))
        return self.prepared


class RowForm(HorrorForm):
    """One row of the list."""

    def has_changed(self) -> bool:
        return bool(set(self.changed_data) & set(self.columns))


class RowFormSet(forms.BaseModelFormSet[Entity, RowForm]):
    def add_fields(self, form: RowForm, index: int | None) -> None:
        """A row must be one of this campaign's entries, and is saved only if it was edited."""
        form.empty_permitted = True
        gone = _("An entry that you edited is no longer in the bestiary. Save again without it.")
        form.fields["id"] = forms.IntegerField()
        if not form.instance.pk:
            form.fields["id"] = forms.ChoiceField(error_messages={"invalid_choice": gone})

    def validate_unique(self) -> None:
        """No column of the list is unique."""


F = TypeVar("F", bound=HorrorForm)


def form_for(campaign: Campaign, base: type[F], columns: Iterable[str]) -> type[F]:
    columns = list(columns)
    cells = {name: each for name, each in stat_fields(campaign.system).items() if name in columns}
    of_campaign = type(base.__name__, (base,), {"campaign": campaign, **cells})
    prose = forms.Textarea({"rows": 4})
    form = forms.modelform_factory(
        Entity,
        of_campaign,
        fields=columns,
        help_texts={column: str(text) for column, text in HELP.items()},
        widgets={"notes": prose, "description": prose},
    )
    return cast(type[F], form)

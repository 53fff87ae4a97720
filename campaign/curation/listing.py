"""A page of the admin's list, ready to lay out. Django's widgets are too slow for 50 rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from django.contrib.admin import SimpleListFilter
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.forms import IntegerField
from django.utils.translation import gettext as _

from campaign.bestiary.models import KINDS, Entity
from campaign.curation.forms import RowForm, RowFormSet
from campaign.presenters.stress.traits import ABILITIES
from campaign.words.translation import Text
from sanity_rules.action import Kind


@dataclass(frozen=True, slots=True)
class Cell:
    column: str
    label: Text
    name: str  # of its input
    value: str
    initial: str  # what the page first showed, by which an edit is detected
    is_editable: bool
    is_number: bool
    is_invalid: bool


@dataclass(frozen=True, slots=True)
class Row:
    entity: Entity
    prefix: str
    is_another_form: bool  # of the being in the row above
    summary: str
    cells: list[Cell]
    errors: list[str]


class Listing:
    def __init__(self, changelist: ChangeList, ratings: list[str]) -> None:
        self.changelist, self.ratings = changelist, ratings
        self.formset = cast(RowFormSet, changelist.formset)
        filters = cast(list[SimpleListFilter], changelist.filter_specs)
        self.filters = [each for each in filters if each.lookup_choices]
        self.is_filtered = any(each.value() for each in filters)
        self.rows = list(self._rows())

    @property
    def errors(self) -> list[str]:
        """Those that belong to no row on the page."""
        gone = [form for form in self.formset if not form.instance.pk]
        errors = [error for form in gone for error in form.errors.get("id", ())]
        return [str(error) for error in (*self.formset.non_form_errors(), *errors)]

    @property
    def pages(self) -> list[tuple[int | Text, str]]:
        """Each page's number and address. An ellipsis has no address."""
        changelist = self.changelist
        numbers = changelist.paginator.get_elided_page_range(
            changelist.page_num, on_each_side=1, on_ends=1
        )
        return [
            (each, changelist.get_query_string({PAGE_VAR: each}) if isinstance(each, int) else "")
            for each in numbers
        ]

    def _rows(self) -> Iterator[Row]:
        above = None
        for form in self.formset:
            if not (entity := form.instance).pk:
                continue
            name = entity.folded_name
            cells = [_cell(form, column) for column in form.columns]
            errors = [str(error) for errors in form.errors.values() for error in errors]
            yield Row(entity, str(form.prefix), name == above, self._summary(entity), cells, errors)
            above = name

    def _summary(self, entity: Entity) -> str:
        parts = [str(KINDS[entity.kind])]
        if "mythos" in self.ratings and entity.mythos:
            parts.append(_("Mythos"))
        if "flat_loss" in self.ratings and entity.flat_loss:
            parts.append(_("flat loss %(dots)s") % {"dots": entity.flat_loss})
        if "save_dc" in self.ratings and entity.save_dc:
            ability = ABILITIES.get(entity.save_ability, entity.save_ability)
            parts.append(_("DC %(dc)s %(ability)s") % {"dc": entity.save_dc, "ability": ability})
        if entity.suggested:
            parts.append(_("our suggestion"))
        if entity.tags:
            parts.append(entity.tags)
        return " · ".join(parts)


def _cell(form: RowForm, column: str) -> Cell:
    field, name = form.fields[column], form.add_prefix(column)
    saved = form.initial[column]
    initial = form.data.get(form.add_initial_prefix(column), "" if saved is None else str(saved))
    value = form.data.get(name, initial)
    return Cell(
        column,
        field.label or "",
        name,
        value,
        initial,
        is_editable=column != "schedule" or form.instance.kind == Kind.BEING or bool(value),
        is_number=isinstance(field, IntegerField),
        is_invalid=column in form.errors,
    )

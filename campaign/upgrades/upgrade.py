"""What an upgrade can change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from campaign.campaigns.stored import Document


@dataclass(frozen=True)
class Context:
    """What an upgrade may read of the campaign. A character file has no options."""

    system: str
    options: Document  # as this upgrade has left them
    old_options: Document  # as it found them
    # The upgrade's own, kept from one of the campaign's rows to the next. Entries come in order.
    memory: Document = field(default_factory=dict)


class Upgrade:
    """One change of shape. A subclass overrides the hooks that it needs.

    A hook changes plain JSON in place. It gives the same result for the same input, and expects
    any field that has a default to be missing. It imports nothing from the rules or the models,
    which go on changing after it is written.
    """

    # The schema migrations that must run first, such as one that adds a column for `row` to fill.
    after: ClassVar[Sequence[tuple[str, str]]] = ()
    renamed_tables: ClassVar[Mapping[str, str]] = {}  # each old `app.model`, and its new name

    def options(self, options: Document, system: str) -> None:
        """A campaign's options, or an entry's copy of them, which has none of their lists."""

    def sheet(self, sheet: Document, context: Context) -> None:
        """A sheet as it is, or as it was after any entry of its log."""

    def sheet_path(self, path: list[str], context: Context) -> None:
        """The way to a field of the sheet, by which an edit names what it set."""

    def fact(self, fact_id: str, values: Document, context: Context) -> None:
        """A fact in the log."""

    def throw(self, step_id: str, working: Document, context: Context) -> None:
        """The working of a throw in the log."""

    def action(self, action_id: str, inputs: Document, context: Context) -> None:
        """The inputs of a prompt, or of a planned step, which has no `horror` among them."""

    def plan(self, plan: Document, context: Context) -> None:
        """A downtime plan, whether still to come or fixed in a month."""

    def rating(self, rating: Document, context: Context) -> None:
        """The copy of a horror's rating in an entry or a prompt. The bestiary's is in its `row`."""

    def row(self, table: str, row: Document, context: Context) -> None:
        """The columns of any row, but for those of a character or the clock that the log changes.

        It is called after this upgrade's other hooks.
        """

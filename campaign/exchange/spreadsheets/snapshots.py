from collections.abc import Iterable

from campaign.bestiary.checking import Value
from campaign.bestiary.models import Entity

COLUMNS = tuple(field.attname for field in Entity._meta.concrete_fields)


class Snapshot:
    """An entry's columns, in a tenth of an `Entity`'s memory. An import holds 40,000 of them."""

    __slots__ = COLUMNS

    campaign_id: int | None
    key: str
    name: str
    form: str
    status: str

    def __init__(self, values: Iterable[Value]) -> None:
        for column, value in zip(COLUMNS, values, strict=True):
            setattr(self, column, value)

    @classmethod
    def of(cls, entity: Entity) -> "Snapshot":
        return cls(getattr(entity, column) for column in COLUMNS)

    def entity(self) -> Entity:
        """A new copy each time."""
        return Entity.from_db(None, COLUMNS, [getattr(self, column) for column in COLUMNS])

    def __str__(self) -> str:
        return str(self.entity())

"""The cell that an export adds to each row, by which an import tells what was edited.

It reads `brink-ORIGIN-DIGESTS-KEY`: which campaign wrote it, a digest of each cell as it was
written, and the entry's key. A digest covers its column's name, so their order does not matter.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from campaign.bestiary.checking import Value
from campaign.bestiary.models import Entity
from campaign.campaigns.models import Campaign
from campaign.words.refusals import Refusal

_DIGEST = "[0-9a-f]{8}"
_KEY = re.compile(f"brink-({_DIGEST})-((?:{_DIGEST}){{1,50}})-([^\0]{{0,32}})")


@dataclass(frozen=True, slots=True)
class RowKey:
    origin: str
    digests: str
    entity_key: str

    @classmethod
    def of(cls, entity: Entity, columns: Iterable[str], origin: str) -> "RowKey":
        digests = "".join(_digest(column, getattr(entity, column)) for column in columns)
        return cls(origin, digests, entity.key)

    @classmethod
    def parse(cls, text: str) -> "RowKey":
        if not (match := _KEY.fullmatch(text.strip())):
            raise Refusal(
                _("This is not a key as Brink wrote it. Clear the cell to match the row by name.")
            )
        return cls(*match.groups())

    def __str__(self) -> str:
        return f"brink-{self.origin}-{self.digests}-{self.entity_key}"

    def exported(self, column: str, *spellings: Value) -> bool:
        """Whether the column held this value, in any of these spellings, when it was exported."""
        digests = re.findall(_DIGEST, self.digests)
        return any(_digest(column, value) in digests for value in spellings)


def origin_of(campaign: Campaign) -> str:
    """It differs between campaigns, even those that have the same id on two servers."""
    return salted_hmac("bestiary export", str(campaign.pk), algorithm="sha256").hexdigest()[:8]


def _digest(column: str, value: Value) -> str:
    return blake2b(f"{column}={value}".encode(errors="replace"), digest_size=4).hexdigest()

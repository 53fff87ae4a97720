"""Long lists of values as compressed lines of JSON, written and read one at a time."""

import gzip
import json
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice

from campaign.campaigns import stored


def pack(values: Iterable[object]) -> bytes:
    packed = BytesIO()
    with gzip.open(packed, "wt", compresslevel=3, encoding="ascii") as lines:
        lines.writelines(f"{json.dumps(stored.dump(value))}\n" for value in values)
    return packed.getvalue()


def unpack(packed: bytes | memoryview, start: int = 0) -> Iterator[stored.Json]:
    with gzip.open(BytesIO(packed)) as lines:
        yield from map(json.loads, islice(lines, start, None))

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bounds import Characters
from sanity_rules.procedure import Fact


@dataclass(frozen=True)
class Note(Fact):
    id = "characters.note"

    text: Annotated[str, Characters(10_000, least=1)]
    from_player: bool = False

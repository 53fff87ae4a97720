"""The foes on the table, and the order in which they and the characters act."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Generic, NamedTuple, Self

from sanity_rules.bounds import AtMost, Between, Characters, Line, Name
from sanity_rules.foes import AnyFoeRules, BaseHarm, BaseStats, F, H
from sanity_rules.secrecy import Secret

MAX_FOES = 30
MAX_INITIATIVE = 999

Key = Annotated[str, Characters(32)]  # of a foe, a character or a horror
Mark = Annotated[str, Characters(10)]
FoeTitle = Annotated[str, Characters(203, least=1)]  # as long as a horror's name with its form
MarkedTitle = Annotated[str, Characters(214, least=1)]  # where even the mark is a secret
Initiative = Annotated[int, Between(-MAX_INITIATIVE, MAX_INITIATIVE)]


@dataclass(frozen=True, slots=True)
class FoeName:
    """How a fact names a foe. Players get the alias, until its horror is revealed."""

    name: Annotated[MarkedTitle | None, Secret.STORYTELLER]
    alias: Annotated[str, Characters(203)] = ""
    mark: Mark = ""
    horror: Annotated[Key | None, Secret.STORYTELLER] = ""
    key: Key = ""


@dataclass(frozen=True, slots=True)
class Foe(Generic[F, H]):
    """It has its own copy of its stats, so editing the bestiary changes nobody in a fight."""

    key: Key
    name: FoeTitle
    stats: F
    harm: H
    alias: Annotated[str, Characters(203)] = ""
    mark: Mark = ""  # tells it from others of its name: a number, or a letter until it is seen
    horror: Key = ""  # the bestiary entry that it is one of
    character: Key = ""  # or the non-player character that it is
    hidden: bool = False
    arrival: Annotated[int, Between(0, 10**9)] = 0  # foes are listed in this order

    @property
    def called(self) -> FoeName:
        return FoeName(self.name, self.alias, self.mark, self.horror, self.key)


class Place(NamedTuple):
    """A place in the turn order. The highest total goes first, and then the higher rating."""

    key: Key
    total: Initiative
    rating: Initiative = 0
    trait: Line = ""  # what it was rolled with, where there is a choice
    joined: Annotated[int, Between(0, 10**9)] = 0  # The last tie goes to whoever came first.

    @property
    def rank(self) -> tuple[int, int, int]:
        return -self.total, -self.rating, self.joined


@dataclass(frozen=True, slots=True)
class Fight(Generic[F, H]):
    foes: Annotated[dict[Name, Foe[F, H]], AtMost(MAX_FOES)] = field(default_factory=dict)
    # A place may outlast its owner, who can be deleted or leave play at any time.
    order: Annotated[dict[Name, Place], AtMost(1000)] = field(default_factory=dict)
    up: Place | None = None  # whose turn it is; None while there is no turn order
    seen: Key = ""  # whose turn the players were last shown
    is_fresh: bool = False  # the players have seen no turn pass since the order was rolled

    @property
    def is_on(self) -> bool:
        return self.up is not None

    @property
    def lineup(self) -> list[Foe[F, H]]:
        return sorted(self.foes.values(), key=lambda foe: (foe.arrival, foe.key))

    @property
    def seen_up(self) -> str:
        """Whose turn it is, as far as the players know."""
        is_seen_foe = self.up and self.up.key in self.foes and not self.is_hidden(self.up.key)
        return self.up.key if self.up and is_seen_foe else self.seen

    def is_hidden(self, key: str) -> bool:
        return key in self.foes and self.foes[key].hidden

    def with_foe(self, foe: Foe[F, H]) -> Self:
        return replace(self, foes=self.foes | {foe.key: foe})

    def without_foes(self, keys: Collection[str]) -> Self:
        return replace(self, foes={key: foe for key, foe in self.foes.items() if key not in keys})

    def with_place(self, place: Place) -> Self:
        last = max((each.joined for each in self.order.values()), default=0)
        joined = self.order[place.key].joined if place.key in self.order else last + 1
        return replace(self, order=self.order | {place.key: place._replace(joined=joined)})

    def ended(self) -> Self:
        return replace(self, order={}, up=None, seen="", is_fresh=False)

    def places(self, keys: Collection[str]) -> list[Place]:
        """Of those among `keys` who have one, from the first to act."""
        found = (place for key, place in self.order.items() if key in keys)
        return sorted(found, key=lambda place: place.rank)

    def after(self, place: Place | None, able: Collection[str]) -> Place | None:
        """Who acts next in this round, or with no `place`, first. None if the round is over."""
        later = (each for each in self.places(able) if not place or each.rank > place.rank)
        return next(later, None)

    def given_to(self, place: Place) -> Self:
        """During a hidden foe's turn, the players are left with the turn before it."""
        seen = self.seen_up if self.is_hidden(place.key) else place.key
        return replace(self, up=place, seen=seen, is_fresh=self.is_fresh and seen == self.seen_up)

    def new_round(self, able: Collection[str]) -> Self:
        """If a hidden foe acts first, the players are shown whoever follows it."""
        seen = self.after(None, [key for key in able if not self.is_hidden(key)])
        return replace(self, up=self.after(None, able) or self.up, seen=seen.key if seen else "")


AnyFoe = Foe[BaseStats, BaseHarm]  # for code that serves every system
AnyFight = Fight[BaseStats, BaseHarm]


def fight_of(rules: AnyFoeRules) -> type[AnyFight]:
    """The type by which a system's stored fight is read."""
    generic: Any = Fight
    return generic[rules.stats, rules.harm]  # type: ignore[no-any-return]

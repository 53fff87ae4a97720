"""The source gives few numbers, so each of ours is a setting of the campaign."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from sanity_rules.bases import BaseOptions
from sanity_rules.bounds import AtMost, Between, Characters, Line, Name
from sanity_rules.campaign_lists import Builder, CampaignList, ListItem
from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.guns import Design, Gun, Workshop, build, sketch
from sanity_rules.warhawks.refusals import StatNamesRepeat

MAX_STAT = 10
MAX_WOUNDS = 10
MAX_GAIN = 100  # of stress or damage at one time

Cost = Annotated[int, Between(0, MAX_GAIN)]
Label = Annotated[str, Characters(20, least=1)]


class Stat(StrEnum):
    BODY = "body"
    REFLEXES = "reflexes"
    MIND = "mind"
    WILL = "will"


@dataclass(frozen=True, slots=True)
class StatNames:
    body: Label = "Body"
    reflexes: Label = "Reflexes"
    mind: Label = "Mind"
    will: Label = "Will"

    def __post_init__(self) -> None:
        if len({self.of(stat).casefold() for stat in Stat}) < len(Stat):
            raise StatNamesRepeat

    def of(self, stat: Stat) -> str:
        return str(getattr(self, stat))


@dataclass(frozen=True, slots=True)
class Power(ListItem):
    name: Name
    stress: Cost = 2  # to its user
    target_stress: Cost = 0
    effect: Line = ""


POWERS = (
    Power("Danger sense", 1, 0, "Know a moment early where the next attack comes from."),
    Power("Far sight", 3, 0, "See a place you have been, as it is now."),
    Power("Memory probe", 3, 4, "Drag one memory out of someone you can touch."),
    Power("Mind link", 2, 1, "Speak without sound to one willing mind for a scene."),
    Power("Telekinesis", 4, 0, "Lift or hurl anything you could carry."),
    Power("Terror", 5, 6, "Show someone the worst thing you have seen."),
)

GUNS = tuple(
    build(design, Workshop())
    for design in (
        Design("Service pistol", GunClass.PISTOL, 2, 1, 1),
        Design("Stunner", GunClass.PISTOL, 3, 0, 0, {"Nonlethal": 1}),
        Design("Carbine", GunClass.RIFLE, 3, 3, 1),
        Design("Marksman's rifle", GunClass.RIFLE, 4, 0, 3),
        Design("Grenade launcher", GunClass.HEAVY, 6, 0, 3, {"Blast radius": 1}),
    )
)

ARMOURY: "CampaignList[Gun, Design, Options]" = CampaignList(
    Gun,
    built_by=Builder(
        Design,
        preview=lambda design, options, old: sketch(design, options.workshop, old),
        build=lambda design, options, old: build(design, options.workshop, old),
        draft_of=lambda gun: gun.design,
    ),
    players_add=lambda options: options.players_build_guns,
)


@dataclass(frozen=True, slots=True)
class Options(BaseOptions):
    stat_names: StatNames = StatNames()
    die: Annotated[int, Between(2, 20)] = 6  # for stats; damage is always in d6
    most_dice: Annotated[int, Between(1, MAX_STAT)] = 5
    starting_dice: Annotated[int, Between(4, 4 * MAX_STAT)] = 12  # counted, never enforced
    ties_pass: bool = True
    psychoses: Annotated[tuple[Name, ...], AtMost(50)] = ("Sadistic", "Cowardly", "Psychotic")
    effort_cost: Annotated[int, Between(1, MAX_GAIN)] = 2  # what the form suggests
    dice_per_wound: Annotated[int, Between(0, 5)] = 1
    wounds_to_fall: Annotated[int, Between(1, MAX_WOUNDS)] = 4
    hit_difficulty: Annotated[int, Between(1, 200)] = 7  # unless another is named
    rest_clears: Annotated[int, Between(1, MAX_GAIN)] | None = None  # a night; None is all
    months_per_point: Annotated[int, Between(1, 120)] = 1
    months_per_wound: Annotated[int, Between(1, 120)] = 1
    workshop: Workshop = field(default_factory=Workshop)
    players_build_guns: bool = True
    armoury: Annotated[tuple[Gun, ...], AtMost(200), ARMOURY] = field(default=GUNS, hash=False)
    powers: Annotated[tuple[Power, ...], AtMost(200), CampaignList(Power)] = field(
        default=POWERS, hash=False
    )

    def to_beat(self, number: int) -> int:
        """The lowest total that succeeds against a difficulty, or against what is held."""
        return number if self.ties_pass else number + 1

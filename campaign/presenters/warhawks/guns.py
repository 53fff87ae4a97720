"""A gun's words and figures: in the armoury, on a sheet and in the builder."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.shipped import shown_gun, shown_special
from campaign.presenters.warhawks import labels
from campaign.presenters.warhawks.amounts import notation
from campaign.words.joining import listed, semicolon
from campaign.words.translation import Text, gettext, say, say_plural
from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.guns import DAMAGE_DIE, Carried, Gun, Workshop

MAX_ROUNDS_DRAWN = 40


def specials(picks: Mapping[str, int]) -> Markup:
    """`Blast radius ×2, Nonlethal`."""  # noqa: RUF002
    shown = ((shown_special(name), picks[name]) for name in sorted(picks, key=str.lower))
    return listed(
        f"{name} \N{MULTIPLICATION SIGN}{times}" if times > 1 else name for name, times in shown
    )


@dataclass(frozen=True)
class GunDisplay:
    gun: Gun

    @property
    def name(self) -> Text:
        return shown_gun(self.gun.name)

    @property
    def damage(self) -> Markup:
        return notation(self.gun.damage_dice, DAMAGE_DIE, self.gun.damage_bonus)

    @property
    def gun_class(self) -> Text:
        return labels.GUN_CLASSES[self.gun.design.gun_class]

    @property
    def handling(self) -> Text:
        """Empty for a rifle, which has nothing to remember."""
        gun_class = self.gun.design.gun_class
        return "" if gun_class is GunClass.RIFLE else labels.HANDLING[gun_class]

    @property
    def specials(self) -> Markup:
        return specials(self.gun.design.specials)

    @property
    def brief(self) -> Markup:
        """`pistol; Nonlethal`."""
        gun_class = labels.GUN_CLASSES_IN_SENTENCE[self.gun.design.gun_class]
        return listed((gun_class, self.specials), semicolon())


@dataclass(frozen=True)
class CarriedDisplay:
    key: str
    carried: Carried
    all_carried: Mapping[str, Carried]

    @property
    def shown(self) -> GunDisplay:
        return GunDisplay(self.carried.gun)

    @property
    def is_heavy(self) -> bool:
        return self.carried.gun.design.gun_class is GunClass.HEAVY

    @property
    def state(self) -> Markup:
        if self.carried.reloading:
            return say("half reloaded")
        return say_plural(
            "%(loaded)s of %(num)s shot",
            "%(loaded)s of %(num)s shots",
            self.carried.gun.shots,
            loaded=self.carried.loaded,
        )

    @property
    def rounds(self) -> list[bool]:
        """Whether each is still live. Empty where there are too many to draw."""
        shots, loaded = self.carried.gun.shots, self.carried.loaded
        return [shot < loaded for shot in range(shots)] if shots <= MAX_ROUNDS_DRAWN else []

    @property
    def volleys(self) -> range:
        """The numbers of shots that it can fire now."""
        ready = 0 if self.carried.reloading else self.carried.loaded
        return range(1, min(self.carried.gun.rate_of_fire, ready) + 1)

    @property
    def off_hand(self) -> dict[str, Text]:
        """What the other hand can hold. Empty unless this is one of several pistols."""
        pistols = {
            key: shown_gun(each.gun.name)
            for key, each in sorted(self.all_carried.items())
            if each.gun.design.gun_class is GunClass.PISTOL
        }
        if pistols.pop(self.key, None) is None or not pistols:
            return {}
        return {"": gettext("Nothing"), **pistols}


class Slider(NamedTuple):
    field: str
    label: Text
    help: Text
    points: int
    top: int


@dataclass(frozen=True)
class GunForm:
    """The builder, for what has been typed so far. Values that make no design have no `gun`."""

    typed: Mapping[str, str]
    gun: Gun | None
    workshop: Workshop

    @property
    def chosen(self) -> GunClass:
        return self.gun.design.gun_class if self.gun else GunClass.PISTOL

    @property
    def handling(self) -> Text:
        return labels.HANDLING[self.chosen]

    @property
    def classes(self) -> list[tuple[GunClass, Text, int]]:
        """Each with its label and its budget."""
        return [(each, labels.GUN_CLASSES[each], self.workshop.budget(each)) for each in GunClass]

    @property
    def sliders(self) -> list[Slider]:
        workshop = self.workshop
        bullets = say_plural(
            "+%(num)s shot; every third, rate of fire",
            "+%(num)s shots; every third, rate of fire",
            workshop.shots_per_point,
        )
        barrel = say("+%(metres)s m; every third, accuracy", metres=workshop.metres_per_point)
        on_sale = workshop.specials if workshop.sells_specials(self.chosen) else ()
        # A gun may have a Special that the house rules no longer sell.
        names = dict.fromkeys((*on_sale, *(self.gun.design.specials if self.gun else ())))
        return [
            self._slider("caliber", say("Caliber"), say("+1 damage; every third, a die")),
            self._slider("bullets", say("Bullets"), bullets),
            self._slider("barrel", say("Barrel"), barrel),
            *(
                self._slider(f"specials.{name}", shown_special(name), say("Special"))
                for name in names
            ),
        ]

    def _slider(self, field: str, label: Text, help: Text) -> Slider:
        try:
            points = int(self.typed.get(field, 0))
        except ValueError:
            points = 0
        return Slider(field, label, help, points, max(self.workshop.budget(self.chosen), points))

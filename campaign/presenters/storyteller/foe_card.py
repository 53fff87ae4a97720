"""A World of Darkness foe's card."""

from collections.abc import Mapping, Sequence

from campaign.presenters.dice import dice
from campaign.presenters.fields import field_label
from campaign.presenters.foes import harm_amounts
from campaign.presenters.health import Amounts, Health
from campaign.presenters.storyteller.health import KINDS, level_track
from campaign.words.translation import Text, label
from sanity_rules.storyteller.foe import Stats
from sanity_rules.storyteller.health import MAX_LEVELS, DamageKind, Wounds, soak_dice
from sanity_rules.storyteller.pool import USUAL_DIFFICULTY
from sanity_rules.storyteller.sheet import EditionOptions

MAX_BOXES = 10  # A longer track is drawn as a bar.


class FoeCard:
    amounts: Sequence[Amounts] = (
        *(harm_amounts(name, kind) for kind, name in KINDS.items()),
        harm_amounts(label("Heal"), healed=True, typed=MAX_LEVELS),
    )
    difficulty = field_label("difficulty")
    usual_difficulty: int | None = USUAL_DIFFICULTY
    extra: Text = label("Extra dice")
    edges: Mapping[int, Text] = {}

    def health(self, stats: Stats, harm: Wounds) -> Health:
        wounds = [kind.value for kind in reversed(DamageKind) for _ in range(harm.of(kind))]
        boxes = wounds + [""] * stats.health
        track = level_track([(*level, box) for level, box in zip(stats.track, boxes, strict=False)])
        if stats.health <= MAX_BOXES:
            return track
        reading = f"{track.reading} {track.left}/{track.full}"
        return Health(reading, track.left, track.full, is_grave=track.is_grave)

    def defences(
        self, stats: Stats, harm: Wounds, options: EditionOptions
    ) -> Sequence[tuple[Text, object]]:
        """Its soak against bashing, lethal and aggravated damage, in that order."""
        penalty = harm.penalty(stats.track)
        soaks = (soak_dice(kind, stats.soak, stats.armour, stats.soaks) for kind in DamageKind)
        return (
            (field_label("dodge"), 0 if penalty is None else max(stats.dodge - penalty, 0)),
            (field_label("soak"), "/".join(map(str, soaks))),
        )

    def rating(self, rating: int) -> Text:
        return dice(rating)

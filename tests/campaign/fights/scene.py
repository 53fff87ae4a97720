"""A game's fight, as its Storyteller runs it."""

from campaign.campaigns.models import Campaign
from campaign.demo import stress, warhawks, warp
from sanity_rules import registry


def example_sheet(system):
    """One that is unhurt."""
    parties = {"stress": stress.PARTY, "warhawks": warhawks.SQUAD, "warp": warp.PARTY}
    return (
        next(iter(parties[system].values()))
        if system in parties
        else registry.system(system).sheet()
    )


class Scene:
    def __init__(self, game):
        self.game, self.post = game, game.storyteller.post

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self.game.campaign.pk)

    @property
    def fight(self):
        return self.campaign.fight

    def foe(self, name="Ghoul", **fields):
        """Made from a name and a few numbers. Gives its key, or the last one's."""
        self.post("fights:place", name=name, **fields)
        return self.fight.lineup[-1].key

    def harm(self, key):
        return self.fight.foes[key].harm

    def hurt(self, key, amount, kind="", **fields):
        self.post("fights:health", key, amount=amount, kind=kind, **fields)
        return self.game.campaign.entries.filter(topic="fight").latest("pk")

    def begin(self, *order):
        """With these characters and foes' keys in this order, whatever the dice say."""
        self.game.dice.is_free = True
        self.post("fights:begin")
        for total, each in zip(range(90, 0, -10), order, strict=False):
            self.post("fights:set_place", fighter=getattr(each, "key", each), total=total)

    def next_turn(self):
        """The clock's turn, and the key of whoever is then up."""
        self.post("play:next_turn")
        return self.campaign.turn, self.fight.up.key

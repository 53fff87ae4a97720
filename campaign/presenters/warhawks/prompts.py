"""The words on a roll that waits for someone."""

from campaign.presenters.actions import TITLES, title_of
from campaign.presenters.protocol import Asked, PromptWords
from campaign.words.translation import label
from sanity_rules.warhawks import compels, ordinary, powers, rest, shooting, strain
from sanity_rules.warhawks.options import Options
from sanity_rules.warhawks.sheet import Sheet
from sanity_rules.warhawks.view import View

TITLES |= {
    strain.FaceHorror.id: label("Stress test"),
    strain.GainStress.id: label("Stress test"),
    strain.TakeDamage.id: label("Damage test"),
    ordinary.StatRoll.id: label("A roll"),
    ordinary.ExtraEffort.id: label("Extra effort"),
    compels.Compel.id: label("A compel"),
    rest.NightsRest.id: label("A night's rest"),
    rest.PatchUp.id: label("Healing"),
    powers.UsePower.id: label("A power"),
    shooting.Fire.id: label("Firing"),
    shooting.Reload.id: label("Reloading"),
    shooting.TakeGun.id: label("Taking a gun"),
    shooting.DropGun.id: label("Dropping a gun"),
}


def prompt(asked: Asked[Sheet, Options, View]) -> PromptWords:
    offers = [label("Roll")] * len(asked.offers)
    return PromptWords(title_of(asked.action.id), offers, subtitle=asked.heading)

"""Small files of each kind, and the ways to send them."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaign.campaigns.idempotency import new_idempotency_key
from campaign.campaigns.models import Campaign
from sanity_rules.storyteller.traits import ATTRIBUTE_NAMES
from tests.game import Visitor, text_of

SHAPES = ("grouped", "flat", "items")


def item(name, kind, **system):
    return {"name": name, "type": kind, "system": system}


def actor(shape="flat"):
    """The same woman, in each shape that Foundry's WoD20 system has saved."""
    attributes = {name.lower(): {"value": 2, "speciality": ""} for name in ATTRIBUTE_NAMES}
    attributes |= {"wits": {"value": 4, "speciality": "Ambushes"}, "resolve": {"value": 1}}
    abilities = {
        "talent": {"alertness": {"value": 3}, "brawl": {"value": 0}},
        "skill": {"craft": {"value": 2, "speciality": "Clocks"}, "animalken": {"value": 1}},
    }
    flat = abilities["talent"] | abilities["skill"]
    virtues = {"conscience": {"permanent": 4}, "selfcontrol": {"permanent": 2}}
    virtues["courage"] = {"permanent": 3}
    advantages = {
        "willpower": {"permanent": 6, "temporary": 4},
        "path": {"permanent": 7, "value": 0, "label": "wod.advantages.path.humanity"},
    }
    bio = {"concept": "Horologist", "notes": "<p>Owes Se&ntilde;or <b>Gil</b></p><p>1 &lt; 2</p>"}
    items = [
        item("Resources", "Feature", type="wod.types.background", value=0, level="2"),
        item("Light Sleeper", "Feature", type="wod.types.merit", value=2),
        item("Revolver", "Ranged Weapon"),
        item("First story", "Experience", type="wod.types.expgained", amount=9),
        item("Alertness 3", "Experience", type="wod.types.expspent", amount=4, isspent=True),
        item("A wish", "Experience", type="wod.types.expspent", amount=3, isspent=False),
    ]
    system = {"attributes": attributes, "health": {"damage": {"lethal": 1, "woundlevel": "x"}}}
    if shape == "items":
        items += [
            item("Translated", "Ability", id=key, label=f"wod.abilities.{key}", **trait)
            for key, trait in flat.items()
        ]
        items += [item("mythos lore", "Ability", id="mythoslore", value=1)]
        items += [item(k, "Advantage", id=k, **v) for k, v in (advantages | virtues).items()]
        system |= {"bio": bio, "gear": {"notes": "<p>Loupe</p>"}, "settings": {"splat": "mortal"}}
    else:
        items += [item("mythos lore", "Trait", type="wod.types.knowledgesecondability", value=1)]
        system |= bio | {
            "gear": "<p>Loupe</p>",
            "abilities": abilities if shape == "grouped" else flat,
            "advantages": advantages | {"virtues": virtues, "rage": {"permanent": 0}},
            "virtues": {"courage": {"permanent": 1}},  # stale
        }
    kind = "PC" if shape == "items" else "Mortal"
    return {"name": "Inés Roca", "type": kind, "system": system, "items": items}


def encoded(document):
    return document if isinstance(document, bytes) else json.dumps(document).encode()


def upload(document, name="sent.json"):
    return SimpleUploadedFile(name, encoded(document))


def previewed(visitor, document):
    return text_of(visitor.post("exchange:preview_character", file=upload(document)))


def imported(visitor, document, name="Inés", **answers):
    visitor.post("exchange:import_character", file=upload(document), name=name, **answers)
    return visitor.campaign.characters.latest("pk")


def exported(visitor):
    """A campaign file, as the bytes of each of its members."""
    response = visitor.get("exchange:export_campaign")
    assert response.status_code == 200
    with ZipFile(BytesIO(response.getvalue())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members, method=ZIP_DEFLATED):
    packed = BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def rows(members, table):
    return [json.loads(line) for line in members[f"{table}.jsonl"].splitlines()]


def with_rows(members, table, new_rows):
    manifest = json.loads(members["campaign.json"])
    manifest["rows"][table] = len(new_rows)
    lines = b"".join(encoded(row) + b"\n" for row in new_rows)
    return members | {f"{table}.jsonl": lines, "campaign.json": encoded(manifest)}


def send_campaign(visitor, members, key=None):
    data = members if isinstance(members, bytes) else zipped(members)
    form = {"file": upload(data, "a.zip"), "key": key or new_idempotency_key()}
    return visitor.client.post(reverse("import_campaign"), form)


def moved(visitor, members):
    """Import a campaign, and return its new Storyteller."""
    response = send_campaign(visitor, members)
    assert response.status_code == 302, text_of(response)
    campaign = Campaign.objects.latest("pk")
    return Visitor(campaign, visitor.user, campaign.members.get())

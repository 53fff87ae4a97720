"""Finding every page by walking the URL configuration. This runs through `Brink.call`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from http import HTTPStatus
from io import BytesIO
from itertools import product
from typing import Any

from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLPattern, URLResolver, get_resolver, reverse
from django.utils.http import urlencode
from PIL import Image

from benchmarks.tables import ROLLS, TRAITS, UNIQUE, Page, Party, Survey
from campaign.accounts import links
from campaign.accounts.models import OneTimeLink, Policy, User
from campaign.bestiary.models import Picture
from campaign.bestiary.starter import SHIPPED
from campaign.campaigns.access import seat_of
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign, Role
from campaign.casebook import attachments, showing
from campaign.casebook.content import Content
from campaign.casebook.saving import new_page, save_page
from campaign.curation.importing import store_upload
from campaign.jobs.records import Done, Job, Status
from campaign.play.trait_search import FoundRoll
from campaign.portraits.cropping import cut
from campaign.portraits.frames import frame_to_change
from campaign.screen import links as screen_links
from campaign.screen.models import Screen
from campaign.vaults.views import PER_PAGE
from sanity_rules.action import Kind
from sanity_rules.campaign_lists import lists_of
from tests.campaign.vaults.samples import previewed

# For each of a route's parameters, the values to try, under labels that name them in the table.
Samples = Mapping[str, Mapping[str, Any]]

OF_A_JOB = {"job_key", "report_key"}
HANDOUT = "An invitation to the mill"


def routes(
    patterns: Iterable[URLPattern | URLResolver], prefix: str = "", parameters: Sequence[str] = ()
) -> Iterator[tuple[str, list[str]]]:
    for each in patterns:
        own = [*parameters, *each.pattern.regex.groupindex]
        if isinstance(each, URLResolver):
            inner = f"{prefix}{each.namespace}:" if each.namespace else prefix
            yield from routes(each.url_patterns, inner, own)
        else:
            yield f"{prefix}{each.name}", own


def survey(party: Party, pattern: str = "") -> Survey:
    """Open each route whose name matches, as a Storyteller, a player and a stranger."""
    campaign = Campaign.objects.get(pk=party["campaign"])
    samples, queries = _samples(campaign, party), _queries(campaign, party)
    found = Survey(pages=[], changes=[], jobs=[], untimed={})
    # Starting a job removes its user's older ones. So the samples go first, then are made anew.
    every_route = routes(get_resolver().url_patterns)
    for route, parameters in sorted(every_route, key=lambda each: OF_A_JOB.isdisjoint(each[1])):
        if not re.search(pattern, route):
            continue
        choices = [samples.get(f"{route} {name}", samples.get(name)) for name in parameters]
        if any(choice == {} for choice in choices):
            continue  # This system has no such thing, as WaRP has no armoury.
        tried: list[Page] = []
        # A change's route refuses a GET before it reads its ids, so any id will show what it is.
        for chosen in product(*((choice or {"": 1}).items() for choice in choices)):
            path = reverse(route, args=[value for _, value in chosen])
            for label, query in queries.get(route, {"": ""}).items():
                case = " ".join(filter(None, [route, *(name for name, _ in chosen), label]))
                tried += _as_each_role(party, route, case, path + query)
        statuses = {page["status"] for page in tried}
        if HTTPStatus.METHOD_NOT_ALLOWED in statuses:
            found["changes"].append(route)
        elif any(page["starts_job"] for page in tried):
            found["jobs"].append(route)
        elif statuses & {HTTPStatus.OK, HTTPStatus.FOUND} and max(statuses) < 500:
            wanted = HTTPStatus.OK if HTTPStatus.OK in statuses else HTTPStatus.FOUND
            found["pages"] += [page for page in tried if page["status"] == wanted]
        else:
            found["untimed"][route] = f"answers {', '.join(map(str, sorted(statuses)))}"
    _job(campaign)
    _vault(party)
    return found


def _as_each_role(party: Party, route: str, case: str, path: str) -> Iterator[Page]:
    roles = {"Storyteller": party["storyteller"], "player": party["players"][0], "stranger": ""}
    for role, session in roles.items():
        with CaptureQueriesContext(connection) as queries:
            response = _client(session).get(path)
        if not response.get("Location", "").startswith(reverse("accounts:sign_in")):
            yield Page(
                route=route,
                case=f"{case}, {role}",
                path=path,
                session=session,
                status=response.status_code,
                queries=len(queries),
                is_download=response.has_header("Content-Disposition"),
                starts_job=response.get("Location", "").startswith("/jobs/"),
            )


def _client(session: str) -> Client:
    client = Client(raise_request_exception=False, headers={"Host": "localhost"})
    client.cookies["sessionid"] = session
    return client


def _samples(campaign: Campaign, party: Party) -> Samples:
    downtimes = campaign.downtimes.order_by("-pk").values_list("pk", flat=True)
    forgetful = User.objects.create_user(f"Forgetful {User.objects.count()}")
    reset = links.issue(OneTimeLink.Purpose.RESET, forgetful)
    Policy.objects.update_or_create(pk=1, defaults={"open_sign_up": True})
    Picture.objects.get_or_create(entity_id=_horror(campaign), defaults={"content": _picture()})
    _add_portrait_and_art(party)
    return {
        "campaign_id": {"": campaign.pk},
        "character_id": {"": party["characters"][0]},
        "entity_id": {"": _horror(campaign)},
        "entry_id": {"": campaign.entries.latest("pk").pk},
        "downtime_id": dict(zip(("open", "passed"), downtimes, strict=False)),
        "key": {key: key for key in lists_of(campaign.system.options)},
        "session": {"": 1},
        "foe_key": {"": campaign.fight.lineup[0].key},
        "extension": {"csv": "csv", "xlsx": "xlsx"},
        **_casebook(campaign, party),
        "upload_id": {"": _upload(campaign, party)},
        "job_key": {"": _job(campaign)},
        "report_key": {"": _vault(party)},
        "screen:horror entity_id": {"": _revealed_horror(campaign)},
        "screen_token": {"": _screen(campaign)},
        "join token": {"": campaign.invitations.create().token},
        "invitation_art token": {"": campaign.invitations.create().token},
        "accounts:link token": {"": reset.split("/")[-2]},
    }


def _queries(campaign: Campaign, party: Party) -> Samples:
    """The query strings without which a page would do less than it does in use."""
    character, one = party["characters"][0], f"?{urlencode({'q': UNIQUE})}"
    name = campaign.characters.get(pk=character).name
    foe = campaign.fight.lineup[0].key
    return {
        "play:table": {"": "", "search": "?q=the", "search for one": one},
        "search:search": {
            "for many": "?q=the",
            "for one": one,
            "for two words": "?q=mind+beside",
            "for a character": f"?{urlencode({'q': name})}",
            "for a character's notes": f"?{urlencode({'q': f'{name} dream'})}",
            "for nothing": "?q=qqq",
        },
        "creation:roll": {"": "?seed=1"},
        "casebook:complete": {"": "?q=the"},
        "play:call_form": {"": f"?entity={_horror(campaign)}"},
        "play:roll_form": {"": f"?{FoundRoll(tuple(TRAITS[campaign.system_key]), 7).query}"},
        "play:attack_odds": {"": f"?weapon_id=0&gun=g01&target=foe:{foe}&defence=dodge"},
        "stage:scenes": {"": "?until="},  # none, or their number would depend on the clock
        "play:foe_attack_odds": {"": f"?foe={foe}"},
        "play:preview": {"": f"?{urlencode(ROLLS[campaign.system_key])}"},
        "characters:log": {"": "", "filtered": f"?character={character}&topic=roll"},
        "downtime:current": {"": "", "planner": f"?character={character}&month=1"},
        "admin:bestiary_entity_changelist": {
            "": "",
            "search": "?q=the",
            "search for many": "?q=e",
            "search for one": one,
        },
    }


def _upload(campaign: Campaign, party: Party) -> int:
    """A spreadsheet that waits for a yes: the system's starter bestiary."""
    file = SHIPPED / f"{campaign.system_key}.csv"
    seat = seat_of(User.objects.get(pk=party["user"]), campaign.pk)
    return store_upload(seat, file.name, file.read_bytes()).pk


def _casebook(campaign: Campaign, party: Party) -> Samples:
    """A handout that the table has been shown and has put away, with a picture and links."""
    with locked(User.objects.get(pk=party["user"]), campaign.pk) as seat:
        if not (page := campaign.pages.filter(title=HANDOUT).first()):
            page = save_page(seat, new_page(seat), Content(HANDOUT))
            attachments.attach(seat, "map.webp", attachments.prepare(_picture()), page)
            horror = campaign.entities.get(pk=_horror(campaign))
            text = f"{'Come to the mill at **dusk**, and bring a lamp. ' * 20}\n\n![[map.webp]]"
            save_page(seat, page, Content(HANDOUT, "handout", text, f"[[{horror}]] waits there."))
            showing.show(seat, page)
            campaign.members.update(unopened_pages=[])
    return {
        "page_key": {"": page.key},
        "revision_key": {"": page.revisions.latest("pk").key},
        "attachment_key": {"": page.attachments.get().key},
    }


def _add_portrait_and_art(party: Party) -> None:
    seat = seat_of(User.objects.get(pk=party["user"]), party["campaign"])
    for owner in (party["characters"][0], None):
        frame = frame_to_change(seat, owner)
        frame.fill(cut(_picture(), frame.model.SHAPE))


def _screen(campaign: Campaign) -> str:
    screen_links.make(campaign)
    return Screen.objects.get(campaign=campaign).grouped_token


def _vault(party: Party) -> str:
    notes = {f"Note {number}.md": "" for number in range(PER_PAGE)}
    return str(previewed(User.objects.get(pk=party["user"]), party["campaign"], notes))


def _job(campaign: Campaign) -> str:
    """A job of the Storyteller's that has left a small file."""
    job = Job.of(campaign.members.filter(role=Role.STORYTELLER)[0].user_id, "sample")
    job.folder.mkdir(parents=True, exist_ok=True)
    job.download.write_bytes(b"sample")
    job.set_status(Status("A sample", "/", Done(download_as="sample.txt")))
    return job.folder.name


def _picture() -> bytes:
    saved = BytesIO()
    Image.effect_mandelbrot((1200, 900), (-2, -1, 1, 1), 100).save(saved, "WEBP")
    return saved.getvalue()


def _revealed_horror(campaign: Campaign) -> int:
    """One with a picture that the whole table may see."""
    horror = campaign.entities.order_by("-revealed", "pk")[0]
    horror.revealed = True
    horror.save(update_fields=["revealed"])
    Picture.objects.get_or_create(entity=horror, defaults={"content": _picture()})
    return horror.pk


def _horror(campaign: Campaign) -> int:
    """The being that the party has met last, since a tome or a spell may need no roll."""
    beings = campaign.entities.filter(kind=Kind.BEING)
    return beings.order_by(F("met_in_story").desc(nulls_last=True), "pk")[0].pk

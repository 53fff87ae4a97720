from django.http import HttpRequest, HttpResponse

from campaign.bestiary.models import NEUTRAL_ALIAS
from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat, seated, seated_post
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.characters import access
from campaign.characters.forms import Columns, holder
from campaign.characters.models import Character
from campaign.characters.projection import show_character
from campaign.exchange import character_file, character_import
from campaign.exchange.files import download, file_name
from campaign.exchange.parsed import ParsedCharacter
from campaign.exchange.references import names_in
from campaign.uploads import reading, uploaded
from campaign.words.refusals import explain
from sanity_rules.errors import RuleError
from sanity_rules.secrecy import disclose

MAX_LISTED = 300


@seated
def export(request: HttpRequest, seat: Seat, character_id: int) -> HttpResponse:
    character = access.get_character(seat, character_id)
    withheld = access.withheld(seat, character)
    disclosed = disclose(character.sheet, withheld)
    data = character_file.write(
        disclosed,
        withheld,
        names=names_in(seat.campaign, disclosed),
        system=seat.system.key,
        name=character.name,
        standing=character.standing,
        stays_with_player=character.stays_with_player,
        date=seat.campaign.today,
    )
    return download(data, "application/json", file_name(character.name, "json"))


@seated
def choose(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "exchange/import_character.html")


@seated_post
def preview(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Nothing is kept: the browser sends the file again, with the answers, to import it."""
    try:
        file = uploaded(request)
        with reading(file.name):
            parsed = character_file.read(file)
            fitted = character_import.fit(seat, parsed)
    except RuleError as error:
        return page(request, seat, "exchange/unreadable.html", reason=explain(error))
    unsaved = Character(
        pk=0,
        campaign=seat.campaign,
        player=seat.member,
        name=parsed.name,
        standing=fitted.standing,
        stored_sheet=stored.dump(fitted.sheet),
    )
    shown = show_character(seat, unsaved)
    shown.horror_name = lambda key: str(fitted.horrors.get(key, NEUTRAL_ALIAS))
    return page(
        request,
        seat,
        "exchange/preview.html",
        parsed=parsed,
        not_carried=fitted.not_carried[:MAX_LISTED],
        unlisted=len(fitted.not_carried[MAX_LISTED:]),
        c=shown,
        members=seat.campaign.members.select_related("user"),
    )


@seated_post
def import_(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The file is read before the campaign is locked."""
    file = uploaded(request)
    with reading(file.name):
        parsed = character_file.read(file, request.POST.dict())
    return _add(request, seat.campaign.pk, parsed, file.name)


@changes
def _add(request: HttpRequest, seat: Seat, parsed: ParsedCharacter, source: str | None) -> str:
    name = inputs.build(Columns, request.POST).name
    player, is_npc = holder(seat, request.POST)
    with reading(source):
        character = character_import.import_character(seat, parsed, name, player, is_npc)
    return seat.url("characters:sheet", character.pk)

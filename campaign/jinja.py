"""What every template can call."""

from functools import cache, lru_cache
from typing import Any

import segno
from django.conf import settings
from django.contrib.messages import get_messages
from django.templatetags.static import static
from django.utils.translation import get_language
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from campaign.addresses import path_to, through_tunnel
from campaign.bestiary.appearance import description_language, has_starter_description
from campaign.bestiary.emblems import emblem
from campaign.campaigns.idempotency import new_idempotency_key
from campaign.care import pauses
from campaign.casebook.display import players_text, unopened_page
from campaign.creation.cards import offered_cards
from campaign.downtime.owed import unfinished_downtime
from campaign.fights.projection import my_turn
from campaign.guidance.sheets import SheetCards
from campaign.play.attack_forms import attack_form, foe_attack_form
from campaign.play.cards import prompt_cards
from campaign.portraits.monograms import monogram
from campaign.prep.buttons import links_to_horrors, storytellers_text
from campaign.prep.pins import pinned_pages
from campaign.presenters.dice import faces
from campaign.presenters.foes import shown_alias
from campaign.presenters.results import caption
from campaign.presenters.shipped import shown_breakdown, shown_gun, shown_power
from campaign.screen import cues as screen_cues
from campaign.stage.cues import current_cue
from campaign.words import translation
from campaign.words.dates import format_day, format_moment, format_span
from campaign.words.numbers import percent, signed


def environment(**options: Any) -> Environment:
    options |= {"autoescape": True, "undefined": StrictUndefined}
    options |= {"trim_blocks": True, "lstrip_blocks": True, "extensions": ["jinja2.ext.i18n"]}
    jinja = Environment(cache_size=-1, **options)  # No template is compiled twice.
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        translation.gettext, translation.ngettext, newstyle=True, pgettext=translation.pgettext
    )
    jinja.globals.update(
        _=translation.say,
        url=path_to,
        # Files change under a running server only while someone is working on them.
        static=static if jinja.auto_reload else cache(static),
        get_messages=get_messages,
        get_language=get_language,
        languages=lambda: settings.LANGUAGES,
        new_idempotency_key=new_idempotency_key,
        current_pause=pauses.current,
        qr=qr,
        through_tunnel=through_tunnel,
        emblem=emblem,
        monogram=monogram,
        caption=caption,
        faces=faces,
        span=format_span,
        players_text=players_text,
        storytellers_text=storytellers_text,
        links_to_horrors=links_to_horrors,
        pinned_pages=pinned_pages,
        unopened_page=unopened_page,
        sheet_cards=SheetCards,
        attack_form=attack_form,
        foe_attack_form=foe_attack_form,
        my_turn=my_turn,
        offered_cards=offered_cards,
        current_cue=current_cue,
        may_go_on_screen=screen_cues.may_offer,
        description_language=description_language,
        has_starter_description=has_starter_description,
        prompt_cards=prompt_cards,
        unfinished_downtime=unfinished_downtime,
    )
    jinja.filters.update(day=format_day, moment=format_moment, percent=percent, signed=signed)
    jinja.filters.update(shown_alias=shown_alias, shown_breakdown=shown_breakdown)
    jinja.filters.update(shown_gun=shown_gun, shown_power=shown_power)
    return jinja


@lru_cache(maxsize=64)
def qr(text: str) -> Markup:
    """A QR code, black on white whatever the theme, since not every camera reads the reverse."""
    return Markup(segno.make(text, micro=False).svg_inline(omitsize=True, light="#fff"))

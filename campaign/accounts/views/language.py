from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from campaign.accounts.models import User
from campaign.words.refusals import Refusal


@login_not_required
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """For this browser, and for the account if there is one. With none, the browser decides."""
    language = request.POST.get("language", "")
    if language and language not in dict(settings.LANGUAGES):
        raise Refusal(_("Pick a language from the list."))
    if isinstance(request.user, User):
        request.user.language = language
        request.user.save(update_fields=["language"])
    response = set_language(request)
    if not language:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response

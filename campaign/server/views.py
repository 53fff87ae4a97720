import shutil

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

MIN_FREE_BYTES = 16 * 2**20


@login_not_required
@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return HttpResponse("database unreachable\n", content_type="text/plain", status=503)
    if shutil.disk_usage(settings.DATA_DIR).free < MIN_FREE_BYTES:
        return HttpResponse("disk full\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
def no_stream(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Tell a browser not to reconnect: a plain WSGI server has no streams, so the page polls."""
    return HttpResponse(status=204)

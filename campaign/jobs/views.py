"""A job's progress page, and its download. Each user reaches only their own jobs."""

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaign.accounts.sessions import signed_in
from campaign.jobs.records import Done, Job

INTERRUPTED = gettext_lazy(
    "That was interrupted, so it was done either whole or not at all. Go back and look. "
    "If it keeps happening, the server's log says why."
)
MAX_TRIES = 10


def first_reply(request: HttpRequest, job: Job) -> HttpResponseBase:
    """To the request that started a job."""
    status = job.status()
    if status and status.done:
        if not status.done.download_as:
            return _move_on(request, status.done, status.back)
        if not HtmxDetails(request):
            return _file(job, status.done)
    return _go_to(request, reverse("jobs:job", args=[job.folder.name]))


@require_safe
def watch(request: HttpRequest, job_key: str) -> HttpResponse:
    job = Job.of(signed_in(request).pk, job_key)
    # Asked first: a job's last status is written before its lock is let go.
    is_under_way = job.status() is not None and job.is_under_way()
    status = job.status()
    if status is None:
        return _unknown(request)
    is_under_way = is_under_way and not status.has_ended
    if "progress" in request.GET:
        text = f"{job.progress() or ''}" if is_under_way else "ended"
        return HttpResponse(text, content_type="text/plain")
    if status.done and not status.done.download_as:
        return _move_on(request, status.done, status.back)
    context = {
        "key": job_key,
        "status": status,
        "is_under_way": is_under_way,
        "failure": status.failure or status.if_interrupted or INTERRUPTED,
    }
    return render(request, "jobs/job.html", context)


@require_safe
def download(request: HttpRequest, job_key: str) -> HttpResponseBase:
    job = Job.of(signed_in(request).pk, job_key)
    status = job.status()
    if status and status.done and status.done.download_as:
        return _file(job, status.done)
    return _unknown(request)


def _file(job: Job, done: Done) -> FileResponse:
    return FileResponse(job.download.open("rb"), as_attachment=True, filename=done.download_as)


def _move_on(request: HttpRequest, done: Done, back: str) -> HttpResponse:
    if done.message:
        messages.success(request, done.message)
    return _go_to(request, done.location or back)


def _go_to(request: HttpRequest, location: str) -> HttpResponse:
    return HttpResponseClientRedirect(location) if HtmxDetails(request) else redirect(location)


def _unknown(request: HttpRequest) -> HttpResponse:
    """Where several machines take turns, the job may be another's, so the browser asks again."""
    response = render(request, "jobs/unknown.html", status=404)
    tries = request.GET.get("try", "0")
    if tries in map(str, range(MAX_TRIES)):
        response["Refresh"] = f"1; url=?try={int(tries) + 1}"
    return response

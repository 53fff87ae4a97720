"""Starting a job that its user watches."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from django.core.files import File
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.translation import gettext as _
from filelock import FileLock

from campaign.accounts.sessions import signed_in
from campaign.jobs import running, views
from campaign.jobs.progress import Stopped
from campaign.jobs.records import Done, Job, Status, jobs_of, remove_old_jobs
from campaign.words.refusals import Refusal, explain
from campaign.words.translation import Text
from sanity_rules.errors import RuleError

logger = logging.getLogger(__name__)

MAX_FOR_EACH_USER = 2
WAIT_SECONDS = 0.8  # A job that ends sooner is answered at once, with no progress page.


def start_job(
    request: HttpRequest,
    work: Callable[[Job], Done],
    *,
    key: str,
    title: str,
    back: str,
    upload: "File[bytes] | None" = None,
    if_interrupted: Text = "",
) -> HttpResponseBase:
    """Queue `work`, and reply with its outcome or its progress page. Call it outside any lock.

    The idempotency `key` names the job, so a second tap joins the first. A job that has failed is
    tried again. One that fails at once raises its `Refusal` here. Work that is not all or nothing
    says `if_interrupted` what that leaves.
    """
    user_id = signed_in(request).pk
    remove_old_jobs()
    job = Job.of(user_id, key)
    if sum(each != job and each.is_under_way() for each in jobs_of(user_id)) >= MAX_FOR_EACH_USER:
        raise Refusal(_("Your other files are still being worked on. Try again when one is done."))
    job.folder.mkdir(parents=True, exist_ok=True)
    if lock := job.claim():
        earlier = job.status()
        if earlier and earlier.done:
            lock.release()
        else:
            begun = Status(str(title), back, if_interrupted=str(if_interrupted))
            _queue(job, lock, begun, work, upload).wait(WAIT_SECONDS)
    status = job.status()
    if status and status.failure:
        raise Refusal(status.failure)
    return views.first_reply(request, job)


def _queue(
    job: Job,
    lock: FileLock,
    status: Status,
    work: Callable[[Job], Done],
    upload: "File[bytes] | None",
) -> threading.Event:
    ended, language = threading.Event(), translation.get_language()

    def end(future: Future[Done]) -> None:
        try:
            with translation.override(language):
                failure = _failure(future.exception(), status.if_interrupted)
            job.upload.unlink(missing_ok=True)
            if failure:
                job.download.unlink(missing_ok=True)
            done = None if failure else future.result()
            job.set_status(replace(status, done=done, failure=failure))
        finally:
            lock.release()
            ended.set()

    try:
        job.set_status(status)
        if upload is not None:
            with job.upload.open("wb") as copy:
                copy.writelines(upload.chunks())
        future = running.submit(running.JOBS, partial(work, job), job.set_progress)
    except BaseException:
        lock.release()
        job.remove()
        raise
    future.add_done_callback(end)
    return ended


def _failure(error: BaseException | None, if_interrupted: str) -> str:
    if error is None:
        return ""
    if isinstance(error, RuleError):
        return explain(error)
    if isinstance(error, Stopped):
        return if_interrupted or explain(running.stopped())
    logger.error("A job failed.", exc_info=error)
    return if_interrupted or str(views.INTERRUPTED)

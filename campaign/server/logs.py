import logging
import re

# Invitations, one-time links and shared screens, in a path or quoted inside a query string.
LINK = re.compile(r"((?:/|%2F)(?:join|link|screen)(?:/|%2F)+)[\w-]+", re.IGNORECASE)
WEBHOOK = re.compile(r"((?:/|%2F)webhooks(?:/|%2F)[0-9]+(?:/|%2F))[\w-]+", re.IGNORECASE)
CARE = re.compile(r"/campaigns/[0-9]+/care/")
REQUEST_LOGS = ("uvicorn.access", "django.server")


class LeaveOutCare(logging.Filter):
    """A line of the request log would say from which address a pause or a limit came, and when."""

    def filter(self, record: logging.LogRecord) -> bool:
        return not (record.name in REQUEST_LOGS and CARE.search(record.getMessage()))


class TokenlessFormatter(logging.Formatter):
    """Blank the secret part of links. Done on the finished text, so tracebacks are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return WEBHOOK.sub(r"\1***", LINK.sub(r"\1***", super().format(record)))

"""Pages alone, for `manage.py runserver`. `campaign.asgi` adds the event streams."""

import os

import django
from django.core.handlers.wsgi import WSGIHandler

from campaign.server.static_files import collect_if_changed

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
django.setup(set_prefix=False)
collect_if_changed()
application = WSGIHandler()

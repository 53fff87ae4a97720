"""What `brink serve` runs: pages and event streams."""

import gc
import sys

from django.urls import reverse

from campaign.wsgi import application as pages  # Sets Django up, so it has to come first.

# isort: split
from campaign.server.application import Application

application = Application(pages)

reverse("server:health")  # Imports every view now, rather than during the first visit.
gc.freeze()  # What is loaded by now stays, so collections need not walk it again.
# While another thread draws a long page, each query of a roll waits this long to get the GIL back.
sys.setswitchinterval(0.001)

#!/usr/bin/env python
"""The same commands as `brink`, for use in a checkout."""

import sys

from campaign.cli import main

if __name__ == "__main__":
    sys.exit(main())

"""Brink's Django project: settings, entry points and one app for each part of the table."""

"""Sanity as a Virtue, after the fan article "Sanity, an optional Virtue for WoD"."""

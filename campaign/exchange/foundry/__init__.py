"""Actors of the "WoD20" system for Foundry VTT."""

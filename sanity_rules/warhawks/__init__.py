"""Warhawks, from its designer's post "Sanity and Guns" (2012)."""

"""Stress Points for the fifth edition, after a blog proposal modelled on Darkest Dungeon."""

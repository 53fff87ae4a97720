"""Brink, timed against its targets. docs/performance.md describes the method."""

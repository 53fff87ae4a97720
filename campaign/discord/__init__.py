"""Posting what the whole table may know to a Discord channel, through its webhook."""

"""Obsidian vaults and folders of Markdown, into and out of the casebook."""

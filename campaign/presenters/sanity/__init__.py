"""The words of World of Darkness Sanity."""

"""The shared screen: a page for a television, drawn from what the whole table may know."""

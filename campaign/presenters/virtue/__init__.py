"""The words of the Sanity Virtue."""

"""A whole campaign as a ZIP archive. docs/file-formats.md describes it."""

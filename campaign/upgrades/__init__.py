"""Changes to the shape of stored data, for databases and files alike. See docs/stored-data.md."""

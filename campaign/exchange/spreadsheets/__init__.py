"""A bestiary as CSV or XLSX. Headings and values are a file format, and stay English."""

"""A bestiary as CSV or XLSX. Only `review.apply` touches the database."""

"""Settings and routes that only the benchmark serves."""

"""The words of 5e Stress."""

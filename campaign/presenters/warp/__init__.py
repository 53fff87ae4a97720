"""The words of WaRP Madness."""

"""Cards on how to play a Derangement or another state of mind, and the Storyteller's own."""

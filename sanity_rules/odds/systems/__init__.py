"""The `Shortcuts` of each system that has any, in a module named after its key."""

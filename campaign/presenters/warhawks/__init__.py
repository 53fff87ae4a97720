"""The words of Warhawks."""

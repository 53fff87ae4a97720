"""The words of the World of Darkness base game, which two systems share."""

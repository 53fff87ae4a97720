"""The base game of the original World of Darkness: d10 pools and the mortal's sheet."""

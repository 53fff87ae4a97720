"""Getting a player a character: ready-made, built in steps, rolled, or claimed."""

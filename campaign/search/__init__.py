"""One search over the casebook, the bestiary, the characters and the log."""

"""The bestiary to read: a Storyteller's pages for browsing it, and the party's field guide."""

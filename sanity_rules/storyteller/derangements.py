"""The Derangements that a new campaign starts with. Its Storyteller may change the list."""

DERANGEMENTS = (
    *("Amnesia", "Compulsion", "Delusions", "Fugue", "Hallucinations", "Hysteria", "Insomnia"),
    *("Mania", "Melancholia", "Night terrors", "Obsession", "Paranoia", "Phobia", "Tremors"),
)

"""Each system's words: its labels, and a sentence for each of its facts, rolls and refusals.

A presenter is given only what the projection has let the reader know, so it cannot leak a secret.
It reads no database.
"""

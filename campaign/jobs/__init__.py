"""Heavy work, done in child processes of low priority so that no table waits for it.

A thread would not do: while one computes, every query of another waits its turn for the GIL.
"""

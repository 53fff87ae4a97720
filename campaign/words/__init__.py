"""Putting things in words, in the reader's language: sentences, dates, numbers and refusals."""

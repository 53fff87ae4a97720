"""Madness for WaRP, the open rules of Over the Edge, after Avram's "SANity mechanics for WaRP"."""

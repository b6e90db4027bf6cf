"""Reads a traveller's words into a request, with no model."""

"""Exporting, importing and opening files."""

"""Brings guides into the library from packs and Wikivoyage dumps."""

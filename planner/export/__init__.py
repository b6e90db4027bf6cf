"""Writes a trip as files, all from one description of it."""

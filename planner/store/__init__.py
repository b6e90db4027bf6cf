"""Trips and preferences on disk."""

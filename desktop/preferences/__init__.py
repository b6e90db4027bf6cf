"""Preferences, whose parts the welcome shares."""

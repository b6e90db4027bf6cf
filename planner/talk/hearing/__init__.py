"""Understands everyday messages with no model."""

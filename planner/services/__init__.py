"""Clients for outside services and chat models."""

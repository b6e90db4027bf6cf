"""Reads places and bookings from the traveller's files."""

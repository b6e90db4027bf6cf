"""Turns what the traveller now says into changed fields of the request."""

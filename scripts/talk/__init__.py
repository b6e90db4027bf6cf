"""Learns the conversation's second reading from the examples beside it."""

"""The towns of a trip, their order, and the journeys to, between and home from them."""

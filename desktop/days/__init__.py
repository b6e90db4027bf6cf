"""The days of a trip, and the ways to change them."""

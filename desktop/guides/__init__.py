"""The place library: what is stored, and adding to it."""

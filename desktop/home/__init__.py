"""The first screen: one field, examples and the welcome."""

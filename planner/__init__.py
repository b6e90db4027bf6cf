"""Trip planning, with no Qt."""

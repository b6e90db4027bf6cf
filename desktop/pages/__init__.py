"""The pages of a trip that are read more than changed."""

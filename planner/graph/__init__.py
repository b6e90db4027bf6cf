"""The planning graph and its state."""

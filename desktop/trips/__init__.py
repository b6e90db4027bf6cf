"""The list of saved trips."""

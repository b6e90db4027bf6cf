"""What a model is asked to do, and the checks on its answers."""

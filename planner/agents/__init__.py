"""The specialists, one to a file."""

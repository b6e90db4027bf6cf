"""Compiles resources/atlas from pinned packages and the model-written tables beside this file. See docs/data.md."""

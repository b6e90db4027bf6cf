"""Trip planning, with no Qt."""

import os

# Our arrays are small, so more threads would only spin, and take a core from the window.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

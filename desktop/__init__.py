"""The Qt window. It holds no planning logic."""

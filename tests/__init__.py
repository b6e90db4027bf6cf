"""Waybook's tests and benchmarks."""

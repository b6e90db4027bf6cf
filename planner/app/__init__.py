"""The few calls that both front ends use."""

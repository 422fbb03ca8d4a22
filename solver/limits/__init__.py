"""Bounds on time, and on the work of the cycle collector."""

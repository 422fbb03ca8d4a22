"""Techniques and examples that are written as pictures."""

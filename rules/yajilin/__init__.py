"""Yajilin's techniques."""

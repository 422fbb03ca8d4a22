"""Techniques that hold in every genre."""

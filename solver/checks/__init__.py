"""Putting steps and rules to the proof."""

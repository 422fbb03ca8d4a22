"""From steps to sentences."""

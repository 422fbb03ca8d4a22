"""What several Masyu techniques have in common."""

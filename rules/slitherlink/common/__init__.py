"""What several Slitherlink techniques have in common."""

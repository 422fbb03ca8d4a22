"""What several shared techniques have in common."""

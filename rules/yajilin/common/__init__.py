"""What several Yajilin techniques have in common."""

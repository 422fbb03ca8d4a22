"""Loading other people's techniques, and running them behind a guard."""

"""One job over many puzzles, on several cores or a cluster."""

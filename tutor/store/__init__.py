"""What is kept between runs: games, progress and settings."""

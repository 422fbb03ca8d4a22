"""What is kept between runs: games, progress and settings."""

from .store import Outcome, Settings, Store

__all__ = ["Outcome", "Settings", "Store"]

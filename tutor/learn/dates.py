"""The player's own days. One ends in the small hours, so that a late evening is not two."""

from datetime import datetime

HOUR, DAY = 60 * 60, 24 * 60 * 60
_NIGHT = 4 * HOUR


def day_of(time: float) -> int:
    """As an ordinal, by this device's time zone."""
    return datetime.fromtimestamp(max(time, 2 * DAY) - _NIGHT).toordinal()

"""Which rule looks where, and when."""

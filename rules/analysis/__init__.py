"""Ways of looking at a position that many techniques share."""

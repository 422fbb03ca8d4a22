"""Steps turned into something to read, once, for every screen and export."""

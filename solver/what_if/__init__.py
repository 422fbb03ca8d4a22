"""Probing suppositions, and choosing among the what-ifs that they give."""

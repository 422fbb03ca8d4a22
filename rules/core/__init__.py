"""What every technique is made of: the rule interface, deductions, positions and the registry."""

"""What SAT says of a puzzle or a deduction. It runs no rule, so it can guard them."""

"""Finding a board's loops by SAT, within a budget and a time limit. It runs no rule."""

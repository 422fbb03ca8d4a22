"""Reading a board from a screenshot or a photo. All but `signature.py` needs the `pictures` extra."""

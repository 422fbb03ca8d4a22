"""Reading a board from a screenshot or a photo. All but `signature` and `pdf_pages` need the `pictures` extra."""

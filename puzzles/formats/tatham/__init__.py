"""The formats of Simon Tatham's Loopy and Pearl, and of the sites that borrow them."""

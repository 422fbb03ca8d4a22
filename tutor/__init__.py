"""What a person sees: the command line, the screens and the pictures."""

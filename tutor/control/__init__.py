"""What every controller is made of. A controller holds all of a screen's state and decisions, and no Textual."""

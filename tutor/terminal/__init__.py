"""The terminal front end: it draws the views of the app with Textual, and turns keys into commands."""

"""The full-screen tutor. Importing this package loads Textual, which is slow, so import it only to show a screen."""

"""The app with no front end: commands in, views out. It knows no key, thread or widget."""

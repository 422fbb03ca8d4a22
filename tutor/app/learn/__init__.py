"""The course, lessons, practice, walks and reviews."""

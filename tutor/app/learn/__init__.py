"""The screens of the course, lessons, questions and walks."""

"""The course, and the controllers of lessons, questions and walks."""

"""A puzzle that a person is setting by hand."""

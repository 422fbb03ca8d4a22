"""What is written out to be read: worked examples, sheets, and the commands' text."""

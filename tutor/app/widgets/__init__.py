"""What more than one group of screens uses."""

"""What only the bots use of `company`."""

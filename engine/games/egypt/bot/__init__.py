"""What only the bots use of `egypt`."""

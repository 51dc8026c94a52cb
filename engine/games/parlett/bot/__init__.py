"""What only the bots use of `parlett`."""

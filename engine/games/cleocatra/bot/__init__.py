"""What only the bots use of `cleocatra`."""

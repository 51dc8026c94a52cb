"""The rules and the bots. Private: programs import `sesterce`."""

"""What is particular to this game: powers, album rules, and the winning of an album."""

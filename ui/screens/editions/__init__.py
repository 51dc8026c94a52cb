"""An owner's own box: its screen, and the words that `sesterce check` shares with it."""

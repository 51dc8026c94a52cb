"""Each game in the editor. One is imported only with its own game's part."""

"""The geometry of `egypt`: the board, the walls on it, and the ways round them."""

"""`python -m sesterce.fitting`: the weights of each game's features, from self-play."""

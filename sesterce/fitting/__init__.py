"""`python -m sesterce.fitting`: the weights of each game's traits, from self-play."""

"""The journey: each game's drawn road through the ten rivals. It is a part of the site."""

"""The map, the walls and the cards of `egypt`: how they are drawn, named and pointed at."""

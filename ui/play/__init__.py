"""Playing a match: the table's model, its connection to the referee, and its screens."""

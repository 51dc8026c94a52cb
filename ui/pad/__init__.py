"""The score pad, for a match of `parlett` at a real table. It is a part of its own."""

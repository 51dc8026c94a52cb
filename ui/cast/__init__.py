"""The people of the box: a kit of portraits, and those who are drawn with it."""

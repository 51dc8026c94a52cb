"""Live play: a device each, in one room. The host holds the match, and tells guests their part."""

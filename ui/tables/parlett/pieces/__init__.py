"""The cards and the score sheet of `parlett`: how they are drawn and named."""

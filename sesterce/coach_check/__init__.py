"""Checks the coach's verdicts against playouts to the end of the match."""

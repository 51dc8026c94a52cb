"""The only code that touches PyScript, the DOM or storage."""

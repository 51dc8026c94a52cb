"""What is particular to `parlett`: how sealed bids are compared."""

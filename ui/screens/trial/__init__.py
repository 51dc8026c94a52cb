"""“Try this box”: what a few matches between bots show of an edition."""

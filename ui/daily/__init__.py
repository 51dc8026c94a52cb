"""The daily deal: what each date deals, its calendar, and its table."""

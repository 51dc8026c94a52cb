class Failure(Exception):
    """A command cannot go on, for a reason that its user can act on."""

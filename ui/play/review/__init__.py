"""The review of a finished match. It is a part of its own, fetched when an address names one."""

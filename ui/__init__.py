"""The Python that runs in the page. Private: programs import `sesterce`."""

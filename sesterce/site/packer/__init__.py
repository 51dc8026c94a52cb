"""Packs the page's Python into archives. It runs in Pyodide, since bytecode suits one Python."""

"""Finds puzzles, and proves those that are shipped."""

"""Puzzles: positions with a goal that can be reached for certain, and their proofs."""

"""Opponents. They are given a view and its legal moves, and nothing else."""

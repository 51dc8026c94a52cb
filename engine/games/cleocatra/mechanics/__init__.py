"""What is particular to `cleocatra`: its lattice of triangles, and how pieces move on it."""

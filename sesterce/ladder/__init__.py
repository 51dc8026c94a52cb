"""`make ladder`: each level of bot against the one below, and against two baselines."""

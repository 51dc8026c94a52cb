"""`make ladder`: each bot against the one below, against baselines, and against a commit's."""

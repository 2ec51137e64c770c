"""A new problem, from the statement and the starter that a learner has pasted."""

"""Which cases run in which build, and what the results mean."""

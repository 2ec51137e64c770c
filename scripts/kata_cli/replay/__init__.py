"""A solution's own run, recorded and made into steps."""

"""A verdict's words: compile errors, crashes and remarks."""

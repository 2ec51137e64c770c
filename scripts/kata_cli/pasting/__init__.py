"""Text as people paste it: its labels, its panels and its odd characters."""

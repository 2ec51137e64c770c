"""Files, processes and the terminal: all that differs between systems."""

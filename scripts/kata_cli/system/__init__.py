"""Files, processes and the terminal. host.py holds all that differs between systems."""

"""Makes inputs from a problem's limits.txt, and makes them smaller. It runs no program."""

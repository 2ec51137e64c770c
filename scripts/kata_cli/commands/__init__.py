"""One file a command, named after it. None imports another."""

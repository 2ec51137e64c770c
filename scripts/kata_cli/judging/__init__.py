"""Running solutions, and deciding, shrinking, explaining and timing what they do."""

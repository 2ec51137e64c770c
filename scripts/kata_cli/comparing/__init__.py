"""Solutions side by side: which may enter, their times, and how those grow."""

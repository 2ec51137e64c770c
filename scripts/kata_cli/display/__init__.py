"""Text, pictures and pages, made from results that are already decided."""

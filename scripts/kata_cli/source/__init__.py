"""Reading and rewriting C++ text, with no compiler."""

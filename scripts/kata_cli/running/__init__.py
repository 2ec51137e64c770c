"""The referee's client, and one program under limits."""

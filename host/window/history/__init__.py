"""The history's page in the window."""

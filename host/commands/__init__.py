"""The commands of `python -m host`, one to a file. Each loads its heavy parts only when run."""

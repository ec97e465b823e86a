"""The commands of `python -m host`, one to a file. Each loads pygame only when it is run."""

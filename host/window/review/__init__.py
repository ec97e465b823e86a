"""The review's pages. Each is a panel that fills the picture, and is drawn from a `Review`."""

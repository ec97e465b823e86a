"""Long checks of the review's judge, and the learning of its chances."""

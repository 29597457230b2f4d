"""The second half of the show: how a squad decides, and how it learns."""

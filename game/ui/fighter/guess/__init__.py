"""Guess which one is me: by clips or live, then a vote, the reveal and the tally."""

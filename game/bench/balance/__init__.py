"""`bench balance`: looks for cheap ways to win, and measures what each option is worth."""

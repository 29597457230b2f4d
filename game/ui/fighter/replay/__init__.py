"""A take on screen: watch it, see the coach's tips in it, and take over from any tick."""

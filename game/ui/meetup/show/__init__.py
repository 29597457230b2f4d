"""The meetup show: short live chapters, each under one line of caption."""

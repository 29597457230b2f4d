"""The meetup show: short live chapters, each slide under one line of caption."""

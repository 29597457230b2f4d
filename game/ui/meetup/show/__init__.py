"""The meetup show: a talk whose slides run the real AIs, each over one line of caption."""

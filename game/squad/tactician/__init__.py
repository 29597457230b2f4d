"""Squads that choose whole turns: the tactician, which learns, and the planners, which do not."""

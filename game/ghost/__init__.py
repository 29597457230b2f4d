"""Recordings of a player, and the two models that play them back."""

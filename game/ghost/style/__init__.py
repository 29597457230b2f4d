"""What a spectator would notice about a player."""

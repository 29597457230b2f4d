"""What brings a player back: their record, and the ladder."""

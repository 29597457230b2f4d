"""An evening with a room of people: guessing, the tournament, sharing and the talk's examples."""

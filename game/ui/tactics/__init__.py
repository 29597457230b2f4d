"""The screens of tactics mode: watching, playing, the lab, and its chapters of the show."""

"""Fights as people meet them: who fights and who is recorded, practice, and progress."""

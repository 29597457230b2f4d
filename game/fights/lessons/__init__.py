"""A lesson: a partner gives one cue, the player answers it, and then their ghost does."""

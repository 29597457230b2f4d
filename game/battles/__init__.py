"""Battles as people meet them: who fights, the log, and what-if edits."""

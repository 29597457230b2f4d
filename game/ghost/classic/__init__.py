"""The ghost as its article has it: snapshots, a weighted table, and playback."""

"""Every sound is synthesised here when it is first needed."""

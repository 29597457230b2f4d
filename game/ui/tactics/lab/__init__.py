"""The lab: a squad trains in a worker process while four pages show what it learns."""

"""The window, its screens, drawing and sound."""

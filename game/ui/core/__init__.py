"""What every screen stands on: the loop, the window, the drawing kit and sound."""

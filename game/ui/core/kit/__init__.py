"""What every screen is built from: the canvas, type, colours and widgets."""

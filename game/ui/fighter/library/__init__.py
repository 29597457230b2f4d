"""The library of ghosts on screen: the list, style cards and takes."""

"""Ghosts to take home: a folder of files and cards, with a page that offers them."""

"""Folders, safe reading and writing, format versions and the errors that users see."""

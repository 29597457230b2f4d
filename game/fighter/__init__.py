"""The rules of the platform fighter."""

"""The screens of the platform fighter."""

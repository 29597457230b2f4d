"""Scripted fighters with human traits."""

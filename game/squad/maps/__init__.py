"""The influence maps of a battle."""

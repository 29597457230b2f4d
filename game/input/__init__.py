"""Actions, bindings, players and devices, after Rewired."""

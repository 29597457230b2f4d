"""The strategic, tactical and operational layers, and the squad that runs them."""

"""The training session: choose a partner, record a take, then keep it or not."""

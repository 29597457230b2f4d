"""The article's learner, which picks among the operational layer's four actions."""

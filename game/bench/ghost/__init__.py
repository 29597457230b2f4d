"""The parts of `bench ghost`."""

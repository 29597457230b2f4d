"""The recall ghost: find the recorded moments most like this one, and do what came next."""

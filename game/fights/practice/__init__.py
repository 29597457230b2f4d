"""The practice room and its trials. Nothing here records a take or teaches a ghost."""

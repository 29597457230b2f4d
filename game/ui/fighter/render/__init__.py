"""The picture of a fight. It needs only views and events, so it shows recordings too."""

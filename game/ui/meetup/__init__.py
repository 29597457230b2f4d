"""After the show: the queue in which strangers make ghosts, and their tournament."""

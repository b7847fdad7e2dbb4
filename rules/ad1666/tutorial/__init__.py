"""Learn to play: its steps, the guide that names each next move, and the gentle opponent."""

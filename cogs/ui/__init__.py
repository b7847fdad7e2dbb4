"""What the features share: messages, controls and the one sending path."""

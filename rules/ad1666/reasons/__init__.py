"""Why something is refused in Anno Domini 1666, with a module for each subject."""

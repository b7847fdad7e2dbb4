"""Anno Domini 1666 in words and pictures, with a folder for each subject."""

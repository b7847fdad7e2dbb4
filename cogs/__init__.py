"""Discord in, Discord out: a package for each feature, loaded through its extension module."""

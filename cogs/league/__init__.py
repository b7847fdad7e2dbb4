"""What campaigns and tournaments share in Discord: their posts, and their rounds' screens."""

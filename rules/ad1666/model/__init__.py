"""What a scenario is made of: its state, its map, and the classes that read and change them."""

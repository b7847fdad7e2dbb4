"""The game classes, which put everything below them together under the game contract."""

"""The words that leagues and tournaments share."""

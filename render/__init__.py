"""A view goes in; words or a picture come out."""

"""Imperium in words and pictures. Importing it registers the words for its refusals."""

from render.imperium import reasons  # noqa: F401

"""One service for each thing that a server keeps. Cogs call these and nothing below."""

"""What runs inside the process of the bot. This folder is put on its PYTHONPATH."""

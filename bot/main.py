"""The entry point of the `tablewarden` command."""


def main() -> None:
    """Run the command line.

    It is imported only here because every worker process imports the entry point again, and would
    otherwise spend 20 MiB and half a second on commands that it never runs.
    """
    from bot.cli import app

    app()

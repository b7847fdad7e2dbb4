"""The host's settings, from the environment or from `.env` in the current folder."""

import json
from pathlib import Path

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")


class StartFailed(Exception):
    """A fault in the host's set-up. Its message is the one line that they are shown."""


def default_backups(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


class Config(BaseSettings):
    """The host's settings."""

    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Field(default=Path("tablewarden.db"), validation_alias="TABLEWARDEN_DB")
    backups_folder: Path | None = Field(default=None, validation_alias="TABLEWARDEN_BACKUPS")
    # Heroku, and hosts like it, set this.
    dyno: str = Field(default="", validation_alias="DYNO")

    @property
    def backups(self) -> Path:
        return self.backups_folder or default_backups(self.database.resolve())

    @field_validator("token", "database", "backups_folder", mode="before")
    @classmethod
    def _trim(cls, value: object) -> object:
        return value.strip() if isinstance(value, str) else value

    @field_validator("database", "backups_folder")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()


def _read_env() -> tuple[str, str]:
    """The text of `.env`, and its encoding."""
    try:
        raw = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
        # Not chardet, whose tables would take 25 MiB for as long as the bot runs.
        encoding = json.detect_encoding(raw)
        return raw.decode(encoding), encoding
    except UnicodeDecodeError as error:
        raise StartFailed("Cannot read .env: save it as UTF-8.") from error
    except OSError as error:
        raise StartFailed(f"Cannot read .env: {error.strerror}.") from error


def env_text() -> str:
    return _read_env()[0]


def load_config() -> Config:
    return Config(_env_file=ENV_FILE, _env_file_encoding=_read_env()[1])

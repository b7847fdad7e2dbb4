"""The host's settings, from the environment or from `.env` in the current folder."""

from pathlib import Path

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from content.packs.encoding import encoding_of

_ENV_FILE = Path(".env")


class StartFailed(Exception):
    """A fault in the host's set-up. Its message is the one line that they are shown."""


class Config(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Field(default=Path("tablewarden.db"), validation_alias="TABLEWARDEN_DB")

    @field_validator("token", "database", mode="before")
    @classmethod
    def _trim(cls, value: object) -> object:
        return value.strip() if isinstance(value, str) else value

    @field_validator("database")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return path.expanduser()


def load_config() -> Config:
    try:
        encoding = encoding_of(_ENV_FILE.read_bytes() if _ENV_FILE.is_file() else b"")
        return Config(_env_file=_ENV_FILE, _env_file_encoding=encoding)
    except UnicodeDecodeError as error:
        raise StartFailed("Cannot read .env: save it as UTF-8.") from error
    except OSError as error:
        raise StartFailed(f"Cannot read .env: {error.strerror}.") from error

from typing import Any


class MnemosError(Exception):
    """A refusal by the server, with its `code`, or a failure to get an answer, where `status` may be `None`."""

    def __init__(
        self,
        code: str,
        message: str,
        details: dict[str, Any] | None = None,
        status: int | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details or {}
        self.status = status
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class MnemosWarning(RuntimeWarning):
    """An agent went on without its memory, and no `on_error` took the news."""

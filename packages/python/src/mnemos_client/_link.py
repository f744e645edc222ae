"""What the framework adapters share: whose memory it is, and what happens when it fails."""

import uuid
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import iscoroutinefunction

from ._errors import MnemosError, MnemosWarning
from .options import PromptOptions

DEFAULT_TIMEOUT = 5.0
# A request often bears on a fact that it shares no topic with.
_RECENT_FACTS = 10
_NEAREST_FACTS = 30

ErrorListener = Callable[[MnemosError], object]


class Link:
    def __init__(
        self,
        user_id: str,
        session_id: str | None,
        recall: PromptOptions | None,
        on_error: ErrorListener | None,
        strict: bool,
    ) -> None:
        # A mistake in the setup raises at once, since failing open would hide it.
        if not isinstance(user_id, str) or not user_id.strip():
            raise MnemosError("INVALID_CONFIG", "user_id must be a string that is not blank.")
        if unknown := sorted(set(recall or {}) - PromptOptions.__optional_keys__):
            known = ", ".join(sorted(PromptOptions.__optional_keys__))
            raise MnemosError("INVALID_CONFIG", f"recall has the unknown key {unknown[0]!r}; the keys are {known}.")
        if on_error is not None and (not callable(on_error) or iscoroutinefunction(on_error)):
            raise MnemosError("INVALID_CONFIG", "on_error must be a plain function, since it is not awaited.")
        self.user_id = user_id
        self.session_id = session_id or str(uuid.uuid4())
        self.recall: PromptOptions = {"recent_facts": _RECENT_FACTS, **(recall or {})}
        if self.recall["recent_facts"]:
            self.recall.setdefault("nearest_facts", _NEAREST_FACTS)
        self._on_error = on_error
        self._strict = strict

    @contextmanager
    def failing_open(self) -> Iterator[None]:
        """Reports a failure of memory and lets the agent go on, unless strict."""
        try:
            yield
        except MnemosError as error:
            if self._strict:
                raise
            self._report(error)

    def _report(self, error: MnemosError) -> None:
        if self._on_error is None:
            warnings.warn(f"The agent went on without memory. {error}", MnemosWarning, stacklevel=1)
            return
        try:
            self._on_error(error)
        except Exception as cause:
            warnings.warn(f"on_error raised {cause!r} when told of {error}", MnemosWarning, stacklevel=1)

"""Runs the page's requests a slice at a time, so that the worker can take messages in between."""

from __future__ import annotations

import binascii
import json
import time
from collections.abc import Generator
from types import GeneratorType
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..errors import InputError
from ..jobs import Progress
from ..reading.source import Source
from ..sharing import PARTNER
from .requests import Requests

if TYPE_CHECKING:
    from .partner import RemotePartner, Send

SLICE_SECONDS = 0.004
PROGRESS_SECONDS = 0.2


class _Running(NamedTuple):
    id: int
    job: Generator[object, None, object]


def _encode_array(value: object) -> object:
    """Long arrays travel as bytes: writing floats as text would cost more than scoring them."""
    if not isinstance(value, np.ndarray):
        raise TypeError(f"{type(value).__name__} is not plain data")
    packed = value.astype("<f8").tobytes()
    return {"$floats": binascii.b2a_base64(packed, newline=False).decode()}


class Session:
    """A channel runs one request at a time: a new one takes the place of the one before."""

    def __init__(self) -> None:
        self._requests = Requests()
        self._running: dict[str, _Running] = {}
        self._last_progress = 0.0
        self._partner: RemotePartner | None = None

    def share_with(self, send: Send) -> RemotePartner:
        from .partner import RemotePartner

        self._partner = RemotePartner(send)
        return self._partner

    def set_source(self, field: str, name: str, data: str | memoryview | None = None) -> None:
        self._requests.forget()
        self._requests.sources.pop(field, None)
        if data is not None:
            self._requests.sources[field] = Source(
                name, data if isinstance(data, str) else bytes(data)
            )

    def start(self, channel: str, id: int, method: str, arguments: str) -> None:
        self.cancel(channel)
        self._running[channel] = _Running(id, self._job(method, json.loads(arguments)))
        self._last_progress = time.monotonic()

    def cancel(self, channel: str) -> None:
        if running := self._running.pop(channel, None):
            running.job.close()

    def busy(self) -> bool:
        return bool(self._running)

    def _job(self, method: str, arguments: dict[str, Any]) -> Generator[object, None, object]:
        answer = getattr(self._requests, method)(**arguments)
        return (yield from answer) if isinstance(answer, GeneratorType) else answer

    def advance(self) -> str | None:
        """Work on the newest request for one slice. Returns a JSON message, if there is news."""
        channel, (id, job) = max(self._running.items(), key=lambda item: item[1].id)
        PARTNER.set(self._partner)
        try:
            kind, value = self._slice(job)
            message = {"id": id, "kind": kind, "value": value}
            text = json.dumps(message, default=_encode_array, allow_nan=False) if kind else None
        except Exception as error:
            kind, value = _failure(error)
            text = json.dumps({"id": id, "kind": kind, "value": value})
        if kind not in (None, "progress", "update"):
            self.cancel(channel)
        return text

    def _slice(self, job: Generator[object, None, object]) -> tuple[str | None, object]:
        deadline = time.monotonic() + SLICE_SECONDS
        try:
            while isinstance(step := next(job), Progress):
                now = time.monotonic()
                if now > self._last_progress + PROGRESS_SECONDS:
                    self._last_progress = now
                    return "progress", step._asdict()
                if now > deadline:
                    return None, None
        except StopIteration as done:
            return "done", done.value
        return "update", step


def _failure(error: Exception) -> tuple[str, object]:
    if isinstance(error, ImportError):
        return "needs", error.name
    if isinstance(error, MemoryError):
        error = InputError("The browser ran out of memory. Try fewer rows, or the Python package.")
    elif not isinstance(error, InputError):
        error = InputError(f"The calculator failed, through no fault of your input: {error!r}")
    return "error", error.describe()

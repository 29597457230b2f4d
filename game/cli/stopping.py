"""Ctrl-C and SIGTERM as a polite request, so that work ends between two steps and is saved."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from types import FrameType

INTERRUPTED = 130  # the exit status

_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]


@contextlib.contextmanager
def stop_requests() -> Iterator[threading.Event]:
    """Yield an event that the first signal sets. A Ctrl-C after that interrupts, as in Python."""
    stop = threading.Event()

    def request(number: int, frame: FrameType | None) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop.set()

    if threading.current_thread() is not threading.main_thread():  # which alone gets signals
        yield stop
        return
    before = {number: signal.signal(number, request) for number in _SIGNALS if _heeded(number)}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _heeded(number: signal.Signals) -> bool:
    """Say whether the signal is a request to stop. Under `nohup`, a closed terminal is not."""
    return number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN

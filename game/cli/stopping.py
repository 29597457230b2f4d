"""Ctrl-C and SIGTERM as a polite request, so that work ends between two steps and is saved."""

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from types import FrameType

INTERRUPTED = 130  # the exit status

# In seconds after the request.
INTERRUPT_CONTROLLER = 1.0  # a user's controller that is still running is interrupted
GIVE_UP = 5.0  # and if it ignores that, or Ctrl-C comes again, the process ends as it is

_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]


@contextlib.contextmanager
def stop_requests() -> Iterator[threading.Event]:
    """The event is set by the first signal. Our own code, a save above all, then runs to its end.

    A user's controller may never return, so there the signal becomes a KeyboardInterrupt.
    """
    stop, done = threading.Event(), threading.Event()
    asked_at = 0.0

    def request(number: int, frame: FrameType | None) -> None:
        nonlocal asked_at
        if not asked_at:
            asked_at = time.monotonic()
            stop.set()
        _insist(number, frame, waited=time.monotonic() - asked_at)

    def repeat_request() -> None:
        while not done.wait(INTERRUPT_CONTROLLER / 4):
            if asked_at:
                _signal_main_thread(signal.SIGTERM)

    if threading.current_thread() is not threading.main_thread():  # which alone gets signals
        yield stop
        return
    before = {number: signal.signal(number, request) for number in _SIGNALS if _heeded(number)}
    repeater = threading.Thread(target=repeat_request, daemon=True)
    repeater.start()
    try:
        yield stop
    finally:
        done.set()
        repeater.join()
        for number, handler in before.items():
            signal.signal(number, handler)


def _insist(number: int, frame: FrameType | None, waited: float) -> None:
    if waited >= INTERRUPT_CONTROLLER and (place := _place_in_controller(frame)):
        news = f"stopped a controller that was still busy at {place}"
        if waited < GIVE_UP:
            raise KeyboardInterrupt(news)
        print(f"mirror-match: {news}. Nothing more could be saved.", file=sys.stderr, flush=True)
        os._exit(INTERRUPTED)
    if waited >= GIVE_UP and number == signal.SIGINT:
        raise KeyboardInterrupt


def _place_in_controller(frame: FrameType | None) -> str | None:
    """The file and the line, if the stack passes through a module that `Plugin` loaded."""
    while frame:
        if str(frame.f_globals.get("__name__")).startswith("mirror_match_plugin_"):
            return f"{frame.f_code.co_filename}, line {frame.f_lineno}"
        frame = frame.f_back
    return None


def _heeded(number: signal.Signals) -> bool:
    """Under `nohup`, closing the terminal is no request to stop."""
    return number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN


def _signal_main_thread(number: int) -> None:
    if sys.platform == "win32":
        signal.raise_signal(number)
    else:  # this also wakes it from a sleep or a read
        signal.pthread_kill(threading.main_thread().ident or 0, number)

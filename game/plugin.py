"""Controllers that users bring as `FILE.py:Class`. Their faults name their file and line."""

import contextlib
import inspect
import sys
import traceback
import types
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from importlib import machinery, util
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.ai.controller import Explainer, Explanation, Learner, Outcome
from game.store import FileError, UserError, name_key
from game.store.folders import real_path, typed_path
from game.store.reading import read_text

Command = TypeVar("Command")
Check = Callable[[object], Command]  # an answer as a command; a ValueError says why it is none
Rules = Callable[[Any, Any], object]  # a view and a command; a ValueError says why it is illegal


class ControllerError(UserError):
    """A user's controller raised, or returned something that is not a command."""


def is_plugin(spec: str) -> bool:
    return name_key(spec).endswith(".py") or ".py:" in name_key(spec)


class Plugin:
    """A user's controller class, loaded once and built once for each match."""

    def __init__(self, spec: str) -> None:
        file, _, self.name = spec.rpartition(":")  # from the right: C:\bots\pest.py:Pest
        if not name_key(file).endswith(".py") or not self.name:
            raise UserError(f"{spec}: name the class too, as FILE.py:Class")
        self.path = typed_path(file)
        self._file = str(real_path(self.path))
        found = getattr(self._load(), self.name, None)
        if not inspect.isclass(found):
            raise FileError(self.path, f"has no class named {self.name}")
        if not callable(getattr(found, "decide", None)):
            raise FileError(self.path, f"{self.name} has no decide(self, view) method")
        self._class: Callable[..., object] = found

    def build(
        self, seed: int, check: Check[Command], rules: Rules | None = None
    ) -> "Guarded[Command]":
        try:
            inner = self._class(seed=seed)
        except (Exception, SystemExit) as error:
            raise self.raised(error, "__init__") from error
        # The guard opts in to just what the user's class does.
        roles = [role for role in (Learner, Explainer) if isinstance(inner, role)]
        guard: type[Guarded[Command]] = type("Guarded", (Guarded, *roles), {})
        return guard(self, inner, check, rules)

    def raised(self, error: BaseException, method: str) -> ControllerError:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == self._file]
        line = lines[-1] if lines else self._line_of(method)
        return self._error(line, f"raised {type(error).__name__}: {error}")

    def blame(self, reason: str, method: str = "decide") -> ControllerError:
        """Return the error for a method that answered, but with nonsense."""
        return self._error(self._line_of(method), reason)

    def _error(self, line: int | None, reason: str) -> ControllerError:
        return ControllerError(f"{self.path}, line {line}: {self.name} {reason}")

    def _line_of(self, method: str) -> int:
        for name in (method, "decide"):
            with contextlib.suppress(AttributeError):
                return int(getattr(self._class, name).__code__.co_firstlineno)
        return 1

    def _load(self) -> types.ModuleType:
        source = read_text(self.path)
        name = f"mirror_match_plugin_{zlib.crc32(self._file.encode()):x}"
        loader = machinery.SourceFileLoader(name, self._file)  # tracebacks ask for one
        module = util.module_from_spec(machinery.ModuleSpec(name, loader))
        module.__file__ = self._file
        sys.modules[name] = module  # dataclasses look their module up
        folder = str(Path(self._file).parent)
        if folder not in sys.path:
            sys.path.append(folder)  # so that it can import the files beside it
        try:
            exec(compile(source, self._file, "exec"), module.__dict__)
        except SyntaxError as error:
            raise self._error(error.lineno, f"could not be read: {error.msg}") from error
        except (Exception, SystemExit) as error:
            raise self.raised(error, "decide") from error
        return module


@dataclass(eq=False)
class Guarded(Generic[Command]):
    """A user's controller, with every answer checked."""

    plugin: Plugin
    _inner: object
    _check: Check[Command]
    _rules: Rules | None

    def decide(self, view: object) -> Command:
        answer = self._call("decide", view)
        try:
            command = self._check(answer)
            if self._rules:
                self._rules(view, command)
        except ValueError as error:
            raise self.plugin.blame(f"returned {answer!r:.80}: {error}") from error
        return command

    def observe(self, outcome: Outcome[Any, Command]) -> None:
        self._call("observe", outcome)

    def explain(self) -> Explanation | None:
        told = self._call("explain")
        try:
            if told is None or isinstance(told, str):
                return Explanation(told) if told else None
            options = {str(name): float(rating) for name, rating in told.options.items()}
            return Explanation(str(told.summary), options, [str(word) for word in told.sees])
        except (AttributeError, TypeError, ValueError) as error:
            reason = f"returned {told!r:.80}: give a string, or an Explanation with numbers"
            raise self.plugin.blame(reason, "explain") from error

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return getattr(self._inner, method)(*arguments)
        except (Exception, SystemExit) as error:
            raise self.plugin.raised(error, method) from error

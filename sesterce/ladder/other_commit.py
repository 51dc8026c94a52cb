"""The `hard` of another commit. It runs in a process of its own, on that commit's engine."""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory
from typing import Any

from engine.game import OptionValue, View
from sesterce.failure import Failure

REPOSITORY = Path(__file__).parents[2]


def _git(*arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=REPOSITORY, capture_output=True, text=True)
    if done.returncode:
        raise Failure(f"git {arguments[0]} failed: {done.stderr.strip()}")
    return done.stdout.strip()


def commit_named(name: str) -> str:
    """The hash of a commit, a branch or a tag."""
    return _git("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")


class OtherCommit:
    """A process that answers for a commit's bots. It ends when this one does."""

    def __init__(self, commit: str) -> None:
        self._folder = TemporaryDirectory()
        archive = Path(self._folder.name, "engine.zip")
        _git("archive", f"--output={archive}", commit, "engine")
        unpack_archive(archive, self._folder.name)
        worker = Path(__file__).with_name("other_commit_worker.py")
        self._process = subprocess.Popen(
            [sys.executable, "-P", worker, self._folder.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.seconds = 0.0  # that its bots have thought

    @staticmethod
    @cache
    def of(commit: str) -> "OtherCommit":
        return OtherCommit(commit)

    def ask(self, *question: object) -> str:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(question), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise Failure("The other commit's bot stopped. Its error is above.")
        move, seconds = json.loads(answer)
        self.seconds += seconds
        return str(move)


@dataclass
class OtherCommitsBot:
    """Has the other engine replay the match, since that bot reads only its own engine's views."""

    commit: OtherCommit
    match: tuple[str, int, int, Mapping[str, OptionValue]]  # game, players, seed and options
    played: Sequence[tuple[int | None, str]]  # it grows as the match goes on
    seed: int
    effort: float

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        return self.commit.ask(self.match, self.played, view.seat, self.seed, self.effort)

    def clock(self) -> float:
        return self.commit.seconds

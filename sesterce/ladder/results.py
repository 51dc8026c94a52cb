"""Stores the matches already played, so that a ladder which was stopped carries on."""

from hashlib import sha256
from pathlib import Path

from sesterce.ladder.matches import Result
from sesterce.ladder.pairings import Pairing

_PACKAGES = Path(__file__).parents[2]


def fingerprint(game: str) -> str:
    """A hash of the code that decides a game's matches, so that no result outlives it."""
    digest = sha256()
    rules = f"engine/games/{game}"
    for folder in (
        "engine",
        "engine/bots",
        rules,
        f"{rules}/bot",
        f"{rules}/mechanics",
        "sesterce/ladder",
    ):
        for source in sorted((_PACKAGES / folder).iterdir()):
            if source.suffix in (".py", ".toml"):
                digest.update(source.read_bytes())
    return digest.hexdigest()


class Results:
    """One pairing's file: a line a match, in order, with the numbers of its `Result`."""

    def __init__(self, folder: Path, pairing: Pairing, seed: int) -> None:
        inputs = f"{fingerprint(pairing.game)} {pairing.name} {pairing.commit} {seed}"
        key = sha256(inputs.encode()).hexdigest()
        self._file = folder / f"{pairing.game}-{key[:16]}.txt"
        folder.mkdir(parents=True, exist_ok=True)
        with self._file.open("a+b") as file:
            file.seek(0)
            whole_lines, newline, _cut_short = file.read().rpartition(b"\n")
            file.truncate(len(whole_lines + newline))
        self.results = [Result(*map(float, line.split())) for line in whole_lines.splitlines()]

    def add(self, result: Result) -> None:
        self.results.append(result)
        with self._file.open("a", encoding="ascii") as file:
            print(*result, file=file)

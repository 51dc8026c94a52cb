"""Stores the matches already played, so that a ladder which was stopped carries on."""

from hashlib import sha256
from pathlib import Path

from sesterce.ladder.pairings import Pairing

_PACKAGES = Path(__file__).parents[2]


def fingerprint(game: str) -> str:
    """A hash of the code that decides a game's matches, so that no result outlives it."""
    digest = sha256()
    rules = f"engine/games/{game}"
    for folder in ("engine", "engine/bots", rules, f"{rules}/bot", "sesterce/ladder"):
        for source in sorted((_PACKAGES / folder).iterdir()):
            if source.suffix in (".py", ".toml"):
                digest.update(source.read_bytes())
    return digest.hexdigest()


class Results:
    """One pairing's file: a line a match, in order, with the share won."""

    def __init__(self, folder: Path, pairing: Pairing, seed: int) -> None:
        key = sha256(f"{fingerprint(pairing.game)} {pairing.name} {seed}".encode()).hexdigest()
        self._file = folder / f"{pairing.game}-{key[:16]}.txt"
        folder.mkdir(parents=True, exist_ok=True)
        with self._file.open("a+b") as file:
            file.seek(0)
            whole_lines, newline, _cut_short = file.read().rpartition(b"\n")
            file.truncate(len(whole_lines + newline))
        self.shares = [float(line) for line in whole_lines.split()]

    def add(self, share: float) -> None:
        self.shares.append(share)
        with self._file.open("a", encoding="ascii") as file:
            file.write(f"{share}\n")

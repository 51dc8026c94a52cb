"""The matches already played, so that a ladder which was stopped carries on."""

from hashlib import sha256
from pathlib import Path

from sesterce.ladder.rungs import Rung

_PACKAGES = Path(__file__).parents[2]


def _fingerprint(game: str) -> str:
    """Of all that decides a game's matches, so that no result outlives the code that gave it."""
    digest = sha256()
    for folder in ("engine", "engine/bots", f"engine/games/{game}", "sesterce/ladder"):
        for source in sorted((_PACKAGES / folder).iterdir()):
            if source.suffix in (".py", ".toml"):
                digest.update(source.read_bytes())
    return digest.hexdigest()


class Ledger:
    """One rung's file: a line a match, in order, with the share won."""

    def __init__(self, folder: Path, rung: Rung, seed: int) -> None:
        key = sha256(f"{_fingerprint(rung.game)} {rung.name} {seed}".encode()).hexdigest()
        self._file = folder / f"{rung.game}-{key[:16]}.txt"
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

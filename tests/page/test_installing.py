"""What the menu says of installing, and of Safari's erasing."""

import pytest

from engine.formats.backups import read_backup
from sesterce import Match
from tests.page.host import Memory, NotInstalled
from tests.page.stage import Stage
from ui.host import Installation

DAY = 24 * 3600 * 1000


class Browser(NotInstalled):
    def __init__(self, by_hand):
        self.by_hand = by_hand

    def status(self):
        return Installation(by_hand=self.by_hand)


def menu(by_hand, moves=1, days=0, device=None):
    match = Match("parlett", 2, 1)
    if moves:
        match.play(0, "bid 4")
    stage = Stage(device=device or Memory({"match:kept": match.to_json()}))
    stage.installer, stage.clock = Browser(by_hand), days * DAY
    stage.app.installation_changed()
    return stage


@pytest.mark.parametrize(
    ("by_hand", "said", "unsaid"),
    [("mac", "Add to Dock", "iPhone"), ("iphone", "Home Screen", "Mac")],
)
@pytest.mark.parametrize("moves", [0, 1])
def test_each_device_is_told_its_own_way_to_install_once(by_hand, said, unsaid, moves):
    text = menu(by_hand, moves).text
    assert (text.count(said), unsaid in text) == (1, False)


def test_only_safari_is_reminded_and_only_with_something_to_lose():
    assert "stay away for a week" in menu("iphone").find("reminder").text
    assert menu("iphone", moves=0).find("reminder") is None
    assert menu("").find("reminder") is None


@pytest.mark.parametrize(("answer", "saves"), [("reminder-later", []), ("reminder-backup", [1])])
def test_either_answer_brings_a_month_of_quiet(answer, saves):
    stage = menu("mac").tap(answer)
    assert stage.find("reminder") is None
    assert [len(read_backup(file.encode())[0]) for file in stage.downloads] == saves
    assert menu("mac", days=29, device=stage.device).find("reminder") is None
    assert menu("mac", days=31, device=stage.device).find("reminder") is not None

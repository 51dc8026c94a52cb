import pytest

from ui.browser.shortcuts import shortcut_for


@pytest.mark.parametrize(
    ("key", "code", "shift", "shortcut"),
    [
        ("H", "KeyH", True, "h"),
        ("?", "Slash", True, "?"),
        ("!", "Digit1", True, "!"),
        ("4", "Numpad4", False, "4"),
        ("Escape", "CapsLock", False, "escape"),
        pytest.param("\u0440", "KeyH", False, "h", id="Russian letter"),
        pytest.param("?", "Digit7", True, "?", id="Russian question mark"),
        pytest.param("\u03bb", "KeyL", False, "l", id="Greek letter"),
        pytest.param("é", "Digit2", False, "2", id="AZERTY digit"),
        pytest.param("2", "Digit2", True, "2", id="AZERTY digit with Shift"),
        pytest.param("m", "Semicolon", False, "m", id="AZERTY M"),
        pytest.param(",", "KeyM", False, ",", id="AZERTY comma"),
        pytest.param("?", "KeyM", True, "?", id="AZERTY question mark"),
        pytest.param("è", "KeyT", False, "è", id="BÉPO letter"),
    ],
)
def test_a_key_names_the_shortcut_that_its_layout_suggests(key, code, shift, shortcut):
    assert shortcut_for(key, code, shift=shift) == shortcut

"""Moments, sounds, vibration and the picture of a result, in a real browser."""

import struct

from sesterce import Match
from tests.helpers import finished

_LISTEN = """
window.heard = 0; window.felt = [];
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (at) { heard++; start.call(this, at); };
navigator.vibrate = pattern => felt.push(pattern);
"""
_MOMENTS = "document.getAnimations().filter(a => a.id == 'moment').length"
_COLOURS = """async bytes => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    return [...new Set(pixels)].map(pixel => pixel.toString(16));
}"""


def test_a_bid_is_seen_heard_and_felt_unless_skipped_or_motion_is_reduced(visit):
    match = Match("parlett", 2, seed=1)
    match.meta["seats"] = ["human", "easy"]
    match.play(1, "bid 2")
    tab = visit("?pace=3", match=match, before=lambda page: page.add_init_script(_LISTEN))
    page = tab.page
    assert page.evaluate("[heard, felt]") == [0, []]
    tab.tap("#hand-9")
    page.wait_for_function(f"() => {_MOMENTS} && heard && felt.length")
    tab.tap("#status")
    assert not tab.has(".flier")
    page.emulate_media(reduced_motion="reduce")
    tab.at_rest()
    page.evaluate("heard = 0; felt = []")
    tab.tap("#hand-10")
    page.wait_for_selector("[data-beat=bids_shown]")
    page.wait_for_function("() => heard")
    assert page.evaluate(f"[{_MOMENTS}, felt]") == [0, []]


def test_the_result_is_saved_as_a_picture_with_no_network(visit):
    match = finished("cleocatra")
    match.meta["seats"] = ["human", "easy"]
    tab = visit("?pace=0", match=match)
    tab.at_rest()
    tab.page.evaluate(
        "async () => { await document.fonts.ready; delete Navigator.prototype.share }"
    )
    tab.page.context.set_offline(True)
    with tab.page.expect_download() as download:
        tab.tap("#share-picture")
    picture = download.value.path().read_bytes()
    assert download.value.suggested_filename == "sesterce-cleocatra.png"
    assert struct.unpack(">2I", picture[16:24]) == (1200, 900)
    banner, first_seats_clothes = "ff2a2fb9", "ffb86821"  # alpha, blue, green, red
    assert {banner, first_seats_clothes} <= {*tab.page.evaluate(_COLOURS, [*picture])}
    assert not tab.has(".picture")

"""Live play over real data channels, on 127.0.0.1."""

from base64 import b64encode

from e2e.access import violations
from e2e.visit import LIT
from sesterce.bench.live import KEEP_TO_LOOPBACK, pair
from ui.live.sdp import read_sdp, write_sdp

# A camera that sees whatever picture `hold` was last given, a little askew.
FAKE_CAMERA = """{
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    const drawing = canvas.getContext("2d");
    let picture;
    window.hold = async (png) => {
        const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt());
        picture = await createImageBitmap(new Blob([bytes]));
    };
    navigator.mediaDevices.getUserMedia = async () => {
        const stream = canvas.captureStream();
        const timer = setInterval(() => {
            if (!stream.active) return clearInterval(timer);
            drawing.reset();
            drawing.rotate(0.1);
            if (picture) drawing.drawImage(picture, 160, 20, 380, 380);
            else drawing.fillRect(0, 0, 1, 1);
        }, 200);
        return stream;
    };
}"""


def phone(page):
    page.context.grant_permissions(["camera"])
    page.add_init_script(KEEP_TO_LOOPBACK + FAKE_CAMERA)


def show_code(of, to):
    to.page.evaluate("hold", b64encode(of.page.locator("#qr").screenshot()).decode())


def play_until(devices, is_done):
    while not is_done():
        for tab in devices:
            tab.page.evaluate("lit => document.querySelector(lit)?.click()", LIT)


def test_three_devices_pair_and_play_a_round_through_a_drop_and_a_return(visit):
    host = visit(
        "?game=parlett&seats=human,live:guest,live:guest&rounds=1&seed=1&pace=0", before=phone
    )
    ann, bob = visit("?pace=0", before=phone), visit("?pace=0", before=phone)
    devices = host, ann, bob
    assert not any("live" in address.removeprefix(ann.site) for address in ann.requests)

    ann.tap("#join-live")
    show_code(of=host, to=ann)
    assert len(host.page.input_value("#own-code").partition("#")[2]) <= 200
    assert violations(host) == []
    ann.page.fill("#name", "Ann")
    ann.tap("#join")
    show_code(of=ann, to=host)
    ann.page.wait_for_selector("#waiting")
    pair(host.page, bob.page)
    host.tap("#begin.primary")
    for tab in devices:
        tab.page.wait_for_selector("#hand-7")
    assert ann.misfits() == []
    play_until(devices, lambda: host.moves >= 10)

    ann.page.reload()
    for tab in host, bob:
        tab.page.wait_for_selector("#live-notice:has-text('No answer from Ann')")
    assert host.misfits() == []
    host.tap("#live-notice")
    host.tap("#invite-again")
    show_code(of=host, to=ann)
    ann.tap("#join")
    show_code(of=ann, to=host)
    for tab in devices:
        tab.page.wait_for_selector("#frame:not(:has(#live-notice))")
    play_until(devices, lambda: all(tab.state == "over" for tab in devices))

    match = host.saved()
    for tab in ann, bob:
        kept = tab.page.wait_for_function("key => localStorage[key]", arg=tab.key(match.meta["id"]))
        assert match.from_json(kept.json_value()).moves == match.moves


_DESCRIBE = """async (offer) => {
    const peer = new RTCPeerConnection();
    peer.data = peer.createDataChannel("play", { negotiated: true, id: 0 });
    peer.data.onmessage = ({ data }) => { peer.heard = data; };
    peer.data.onopen = () => peer.data.send("hello");
    if (offer) await peer.setRemoteDescription({ type: "offer", sdp: offer });
    await peer.setLocalDescription();
    while (peer.iceGatheringState !== "complete") await new Promise((go) => setTimeout(go, 20));
    return peer;
}"""


def test_of_guests_who_scan_one_invitation_the_one_whose_reply_is_read_gets_in(browser):
    def described(peer, is_offer):
        sdp = peer.evaluate("peer => peer.localDescription.sdp")
        return write_sdp(read_sdp(sdp), is_offer=is_offer)

    with browser.new_context(permissions=["camera"]) as context:
        context.add_init_script(KEEP_TO_LOOPBACK)
        context.route("**/*", lambda route: route.fulfill(content_type="text/html"))
        page = context.new_page()
        page.goto("http://127.0.0.1/")
        for chosen in range(3):
            host = page.evaluate_handle(_DESCRIBE)
            guests = [page.evaluate_handle(_DESCRIBE, described(host, True)) for _ in range(3)]
            page.wait_for_function(
                "all => all.every(p => p.iceConnectionState == 'connected')", arg=guests
            )
            reply = {"type": "answer", "sdp": described(guests[chosen], False)}
            host.evaluate("(peer, reply) => peer.setRemoteDescription(reply)", reply)
            page.wait_for_function("both => both.every(p => p.heard)", arg=[host, guests[chosen]])
            assert sum(guest.evaluate("peer => !!peer.heard") for guest in guests) == 1

"""The browser's side of live play: WebRTC and the camera."""

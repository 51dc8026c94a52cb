"""What can go wrong between two devices, and what to try then."""

from enum import Enum, auto

from ui.i18n import _


class Trouble(Enum):
    NO_CODE = auto()
    WRONG_KIND = auto()
    OTHER_RELEASE = auto()
    OLD_REPLY = auto()
    NO_NETWORK = auto()
    UNREACHABLE = auto()
    UNANSWERED = auto()
    LOST = auto()
    NONSENSE = auto()
    NO_DOWNLOAD = auto()
    DISMISSED = auto()

    @property
    def is_final(self) -> bool:
        """Whether the host meant it, and so has no invitation to show."""
        return self is Trouble.DISMISSED

    @property
    def advice(self) -> str:
        return {
            Trouble.NO_CODE: _("That is not a whole Sesterce code. Scan it or copy it again."),
            Trouble.WRONG_KIND: _(
                "That code is for the other device: the guest scans the invitation, and the host "
                "scans the reply."
            ),
            Trouble.OTHER_RELEASE: _(
                "The two devices have different versions of Sesterce. Go online and update both "
                "from the menu, then try again."
            ),
            Trouble.OLD_REPLY: _("That invitation is used. Scan the new code on this screen."),
            Trouble.NO_NETWORK: _(
                "This device is on no network. Join the same Wi-Fi or hotspot as the others."
            ),
            Trouble.UNREACHABLE: _(
                "The devices cannot reach each other. Join the same Wi-Fi, and allow the local "
                "network if asked. A guest Wi-Fi may keep devices apart: try a phone’s hotspot."
            ),
            Trouble.UNANSWERED: _(
                "The host has not let this device in. If someone else has used that invitation, "
                "scan the new code. If not, check that you are on the host’s Wi-Fi."
            ),
            Trouble.LOST: _(
                "The link with the host is lost. Scan a new invitation to get your seat back."
            ),
            Trouble.NONSENSE: _(
                "The host’s device sent something that makes no sense. Scan a new invitation to "
                "get your seat back."
            ),
            Trouble.NO_DOWNLOAD: _(
                "The game did not download. Check your connection, then scan a new invitation."
            ),
            Trouble.DISMISSED: _("The host has ended live play on this device."),
        }[self]


class PairingError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.name)
        self.trouble = trouble

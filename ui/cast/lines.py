"""What each rival says, in their own voice."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ui.i18n import _

Occasion = Literal["greets", "gloats", "sulks", "wins", "loses"]


class Voice(NamedTuple):
    """A rival's lines, for each `Occasion`. They suit any game, and any player."""

    greets: Sequence[str]
    gloats: Sequence[str]
    sulks: Sequence[str]
    wins: Sequence[str]
    loses: Sequence[str]


def line_of(name: str, occasion: Occasion, turn: int) -> str:
    """One of a rival's lines. Successive turns go through them all."""
    lines: Sequence[str] = getattr(_voice_of(name), occasion)
    return lines[turn % len(lines)]


def _voice_of(name: str) -> Voice:
    match name:
        case "Siestix":
            return Voice(
                greets=[_("Mm? Is it morning already?"), _("Wake me when it’s my turn.")],
                gloats=[
                    _("Did I do that? In my sleep?"),
                    _("What a lovely dream…"),
                    _("Zzz… hooray… zzz…"),
                ],
                sulks=[
                    _("Not so loud, I’m napping!"),
                    _("I only shut one eye!"),
                    _("I’m going back to bed."),
                ],
                wins=[_("I won? Tell me about it after my nap.")],
                loses=[_("Well done. Now, where is my pillow?")],
            )
        case "Pirouetta":
            return Voice(
                greets=[
                    _("Shall we dance? Oh, a game? Even better!"),
                    _("I put fresh flowers on, just for you!"),
                ],
                gloats=[
                    _("Ta-da! And a twirl!"),
                    _("Wasn’t that pretty?"),
                    _("A hop, a skip, and hooray for me!"),
                ],
                sulks=[
                    _("Hey, you stepped on my toes!"),
                    _("That wasn’t in my dance!"),
                    _("Oh! My flowers are drooping."),
                ],
                wins=[_("And now, my bow! One more dance?")],
                loses=[_("You were so good that I’m dizzy!")],
            )
        case "Spaghettus":
            return Voice(
                greets=[_("Halt! Er… please?"), _("It’s a real helmet. The holes are for air.")],
                gloats=[
                    _("It worked? I mean: it worked!"),
                    _("Cooked just right!"),
                    _("Wait till I tell my mum!"),
                ],
                sulks=[
                    _("Oh no, my plan is all in knots."),
                    _("My ideas leaked out through the holes."),
                    _("Now I’m in hot water."),
                ],
                wins=[_("I won! Do I get a real helmet now?")],
                loses=[_("I give in! Will you stay for noodles?")],
            )
        case "Karamelis":
            return Voice(
                greets=[_("Come closer! The first sweet is free."), _("A quick game before tea?")],
                gloats=[
                    _("Mmm, sweet as honey!"),
                    _("I’ll have another of those!"),
                    _("A piece of cake!"),
                ],
                sulks=[
                    _("Ugh, that one was lemon."),
                    _("Hey, I was saving that for pudding!"),
                    _("This is getting sticky."),
                ],
                wins=[_("Delicious! Have a toffee, and try again.")],
                loses=[_("You’ve earned the biggest lollipop I have.")],
            )
        case "Tornada":
            return Voice(
                greets=[_("Ready? Too late. CHARGE!"), _("My hammer says hello!")],
                gloats=[_("BOOM! Ha ha!"), _("Out of my way!"), _("Who needs a plan?")],
                sulks=[
                    _("Thunder and turnips!"),
                    _("Grr! That didn’t even hurt."),
                    _("I am NOT sulking!"),
                ],
                wins=[_("What a storm! Get up, let’s go again!")],
                loses=[_("You blew me over! I like you.")],
            )
        case "Barbacuda":
            return Voice(
                greets=[
                    _("Ahoy! Anything shiny in those pockets?"),
                    _("All aboard! And don’t feed the parrot."),
                ],
                gloats=[
                    _("Into the treasure chest!"),
                    _("Count that one twice, parrot!"),
                    _("The wind is in my sails!"),
                ],
                sulks=[
                    _("Soggy sardines!"),
                    _("Robbed! Me, a pirate!"),
                    _("Stop laughing, parrot."),
                ],
                wins=[_("The loot is mine! Come and get it back.")],
                loses=[_("Sunk! Would you like to join my crew?")],
            )
        case "Algebra":
            return Voice(
                greets=[
                    _("One of you, one of me. That makes two."),
                    _("I have polished every bead. Shall we?"),
                ],
                gloats=[
                    _("Just as I worked it out."),
                    _("It all adds up nicely."),
                    _("A plus for me, a minus for you."),
                ],
                sulks=[
                    _("That can’t be right. Let me count again."),
                    _("I forgot to carry the one!"),
                    _("Someone has moved my beads."),
                ],
                wins=[_("The answer is: me. But you’re learning fast.")],
                loses=[_("I checked three times. Ten out of ten!")],
            )
        case "Stratagemus":
            return Voice(
                greets=[
                    _("Attention! The battle begins on time."),
                    _("I have twelve plans. One should do."),
                ],
                gloats=[
                    _("All according to plan."),
                    _("Sound the trumpets!"),
                    _("That was on page four."),
                ],
                sulks=[
                    _("Hm. Bring me plan B."),
                    _("I’m not retreating. I’m advancing backwards."),
                    _("Who has been reading my scroll?"),
                ],
                wins=[_("A fine battle, soldier. Same time tomorrow?")],
                loses=[_("I salute you. May I copy your plan?")],
            )
        case "Nefertactic":
            return Voice(
                greets=[
                    _("You may sit. You may even try to win."),
                    _("Take your time. Pyramids do."),
                ],
                gloats=[_("Naturally."), _("Scribe, carve that in stone."), _("You may clap now.")],
                sulks=[
                    _("I did not allow that."),
                    _("My crown has slipped a little."),
                    _("Scribe, do not write that down."),
                ],
                wins=[_("You amused me. Come back to the palace soon.")],
                loses=[_("A queen bows to no one. Except today.")],
            )
        case "Mama Enigma":
            return Voice(
                greets=[
                    _("There you are, dear. The owl said you’d come."),
                    _("Sit by my lantern, and show me what you know."),
                ],
                gloats=[
                    _("An old trick, but a good one."),
                    _("Hoo hoo! That was the owl, not me."),
                    _("Little by little, dear."),
                ],
                sulks=[
                    _("Well, well. Who taught you that?"),
                    _("Even the owl blinked."),
                    _("A hundred years, and I never saw that!"),
                ],
                wins=[_("Not today, dear. But one day, you will.")],
                loses=[_("At last! I have nothing left to teach you.")],
            )
    raise KeyError(name)

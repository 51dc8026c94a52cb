"""Several stages on one fake Wi-Fi and one clock, paired as people would pair them."""

from tests.page.network import Wifi
from tests.page.stage import Stage


def code_on(stage):
    return stage.find("own-code").attributes["value"]


class Party:
    def __init__(self, address="", **how):
        self.wifi, self.stages, self.guests, self.clock = Wifi(), [], [], 0
        self.host = self.device(address, **how)

    def device(self, address="", **how):
        stage = Stage(address, **how)
        stage.radio.wifi, stage.clock = self.wifi, self.clock
        stage.tab["pace"] = "0"
        self.stages.append(stage)
        self.wait()
        return stage

    def wait(self, milliseconds=0):
        """Let time pass on every device. Bots think in no time."""
        end = self.clock + milliseconds
        while True:
            due, place = min((self._next_due(s), n) for n, s in enumerate(self.stages))
            if due > end:
                break
            self._set_clocks(max(due, self.clock))
            self.stages[place].step()
        self._set_clocks(end)
        return self

    def _next_due(self, stage):
        timers = (due for due, _then in stage.timers)
        return self.clock if stage.questions else min(timers, default=float("inf"))

    def _set_clocks(self, now):
        self.clock = now
        for stage in self.stages:
            stage.clock = now

    @property
    def faults(self):
        return [fault for stage in self.stages for fault in stage.faults]

    def tap(self, stage, id):
        stage.tap(id)
        return self.wait()

    def go(self, stage, fragment):
        stage.app.guard(lambda: stage.app.navigate(fragment))
        return self.wait()

    def show(self, code, to):
        """Hold a code in front of a device's camera."""
        to.app.guard(lambda: to.radio.sees(code))
        return self.wait()

    def reply(self, guest, name=None):
        """The guest opens the host's invitation and taps Join. Gives the reply."""
        self.wait().go(guest, code_on(self.host).partition("#")[2])
        if name is not None:
            guest.choose("name", name)
        self.tap(guest, "join")
        return code_on(guest)

    def pair(self, guest, name=None):
        return self.show(self.reply(guest, name), to=self.host).wait(500)

    def seat(self, *names):
        """Pair a new device for each name, and start."""
        for name in names:
            self.guests.append(self.device())
            self.pair(self.guests[-1], name)
        return self.tap(self.host, "begin").wait(500)

    def move(self, rng):
        """Someone taps something that is lit. With nothing lit, a second passes."""
        choices = [(stage, control) for stage in self.stages for control in stage.lit()]
        if choices:
            stage, control = rng.choice(choices)
            stage.send(control.tap)
        self.wait(60 if choices else 1000)
        assert not self.faults, self.faults[0]

    def play_out(self, rng):
        for _tap in range(20_000):
            if all(stage.state == "over" for stage in (self.host, *self.guests)):
                return self.wait(1000)
            self.move(rng)
        raise AssertionError("The match does not end")

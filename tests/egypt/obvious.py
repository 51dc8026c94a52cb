"""The moves of a view, found the slow and obvious way. It shares no code with the engine."""

from itertools import product
from math import inf


class Obvious:
    def __init__(self, view):
        self.view, self.box = view, view.setup.edition
        self.signs = {(x, y): s for y, row in enumerate(self.box.map) for x, s in enumerate(row)}
        self.doors = {}  # by place: the next place, and the two cells that the step joins
        for (x, y), (dx, dy) in product(self.signs, [(0, 1), (1, 0), (0, -1), (-1, 0)]):
            here, there = (x, y), (x + dx, y + dy)
            signs = self.signs[here] + self.signs.get(there, "#")
            if not set(signs) & set("#VP") and set(signs) & set("~.*+"):
                step = self.place(there), frozenset((here, there))
                self.doors.setdefault(self.place(here), []).append(step)
        self.walls = dict(view.walls)

    def place(self, cell):
        large = {"v": "village", "p": "palace"}.get(self.signs[cell].lower())
        return large or f"{chr(97 + cell[0])}{cell[1] + 1}"

    def goal(self, seat):
        return "village" if self.view.homeward[seat] else "palace"

    def routes(self, seat, steps):
        closed, finished, routes = closed_by(self.walls), [], [[self.view.pawns[seat]]]
        for _ in range(steps):
            routes = [
                [*route, near]
                for route in routes
                for near, edge in self.doors[route[-1]]
                if edge not in closed
            ]
            finished += [route for route in routes if route[-1] == self.goal(seat)]
            routes = [route for route in routes if route[-1] != self.goal(seat)]
        return finished + routes

    def passes_a_papyrus(self, route):
        red = {self.place(cell) for cell, sign in self.signs.items() if sign in "*+"}
        return bool(red & set(route[1:]))

    def reached(self, start, walls):
        closed, seen, pending = closed_by(walls), {start}, [start]
        while pending:
            for near, edge in self.doors[pending.pop()]:
                if edge not in closed and near not in seen:
                    seen.add(near)
                    pending.append(near)
        return seen

    def may_stand(self, wall, kind, others):
        for edge in edges(wall):
            signs = {self.signs.get(cell, "#") for cell in edge}
            if "#" in signs or not signs & set("~*" if kind == "sabre" else ".+"):
                return False
        for other in others:
            if edges(wall) & edges(other) or set(points(wall)[1:3]) & set(points(other)[1:3]):
                return False
        open_roads = self.view.setup.option("open_roads")
        must_reach = {"palace", *(self.view.pawns if open_roads else ())}
        return must_reach <= self.reached("village", [*others, wall])

    def every_wall(self):
        return [f"{chr(97 + x)}{y + 1}{way}" for x, y in self.signs for way in "hv"]

    def moves(self):
        view = self.view
        moves = {"done"} if view.card_played else self.card_moves()
        for name in () if view.papyrus_used else view.papyri:
            papyrus = self.box.papyri[name]
            moves |= {f"{name} {papyrus.effect} {target}" for target in self.targets(papyrus)}
        return moves

    def card_moves(self):
        view, moves = self.view, set()
        for card in (self.box.cards[name] for name in set(view.hand)):
            moves |= {f"{card.id} go {route[-1]}" for route in self.routes(view.seat, card.steps)}
            if card.power == "lift":
                moves |= {f"{card.id} lift {wall}" for wall in self.walls}
            elif card.power in view.reserve + view.kept[view.seat]:
                fitting = [
                    w for w in self.every_wall() if self.may_stand(w, card.power, self.walls)
                ]
                moves |= {f"{card.id} wall {wall}" for wall in fitting}
        return moves or {f"{card} discard" for card in view.hand}

    def targets(self, papyrus):
        view = self.view
        rivals = set(range(view.setup.players)) - {view.seat}
        match papyrus.effect:
            case "go":
                return [route[-1] for route in self.routes(view.seat, papyrus.steps)]
            case "push":
                return [
                    f"{rival} {route[-1]}"
                    for rival in rivals
                    for route in self.routes(rival, papyrus.steps)
                    if route[-1] not in (self.goal(rival), route[0])
                ]
            case "trade":
                return view.hand
            case "spy":
                return rivals
        is_shift = slides if papyrus.effect == "slide" else swings
        return [
            f"{wall} {place}"
            for (wall, kind), place in product(self.walls.items(), self.every_wall())
            if is_shift(wall, place)
            and self.may_stand(place, kind, set(self.walls) - {wall})
            and self.changes_little({*self.walls, place} - {wall})
        ]

    def distance(self, start, end, walls):
        closed, seen, ring, steps = closed_by(walls), {start}, {start}, 0
        while ring and end not in ring:
            ring = {n for place in ring for n, edge in self.doors[place] if edge not in closed}
            ring, seen, steps = ring - seen, seen | ring, steps + 1
        return steps if ring else inf

    def trip(self, seat, walls):
        back = 0 if self.view.homeward[seat] else self.distance("palace", "village", walls)
        return self.distance(self.view.pawns[seat], self.goal(seat), walls) + back

    def changes_little(self, walls):
        seats = range(self.view.setup.players)
        trips = [(self.trip(seat, self.walls), self.trip(seat, walls)) for seat in seats]
        return all(was == now or abs(was - now) <= 2 for was, now in trips)


def points(wall):
    x, y = ord(wall[0]) - 97, int(wall[1:-1]) - 1
    return [(x + n, y) if wall[-1] == "h" else (x, y + n) for n in range(4)]


def edges(wall):
    return {
        frozenset({(x, y), (x, y - 1) if wall[-1] == "h" else (x - 1, y)})
        for x, y in points(wall)[:3]
    }


def closed_by(walls):
    return {edge for wall in walls for edge in edges(wall)}


def slides(wall, place):
    (x, y), (to_x, to_y) = points(wall)[0], points(place)[0]
    return wall[-1] == place[-1] and abs(x - to_x) + abs(y - to_y) == 1


def swings(wall, place):
    return wall[-1] != place[-1] and bool(set(points(wall)[::3]) & set(points(place)[::3]))

"""A whole evening at a table of four, two of them on phones, where Qt cannot be imported.

Every intent is taken from a view, as JSON. It prints what the screens show on the way.
"""

import sys
from pathlib import Path


def main(folder):
    from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER
    from tests.referee.host import Host

    host = Host(folder).launch()
    view = host.view

    def connect(claims):
        host.referee.seats.open(claims)
        for phone in ("Ada's", "Bruno's"):
            host.referee.seats.connect(phone)

    def go_on(by=COMPUTER):
        host.do(view(by).go_on, by)

    def seal(seat, coins, by, **more):
        row = next(row for row in view(by).auction.rows if row.seat == seat)
        host.do(row.pad.seal, by, coins=coins, **more)

    print(host.evening.page, len(host.evening.home.latest.rows))
    host.do(view(TABLET).evening.new_game, TABLET)
    host.do(host.setup.add)
    host.do(host.setup.options.leaders)
    for card, name in zip(host.setup.cards, ("Ada", "Bruno", "Chloé", "Dara"), strict=True):
        host.do(card.edit, TABLET, name=name)
    print(host.evening.page, *(card.name for card in host.setup.cards))
    host.do(host.setup.start)

    connect(host.referee.seats.claims)
    for seat, phone in enumerate(map(host.referee.seats.party, ("Ada's", "Bruno's"))):
        host.do(view(phone).seating.phones[seat].claim, phone)
    ada, bruno = map(host.referee.seats.party, ("Ada's", "Bruno's"))
    hands = (ada, bruno, COMPUTER, TABLET)

    for age in (1, 2, 3):
        go_on(ada)
        for seat, continent in enumerate(("africa", "africa", "europe")):
            by = hands[seat]
            host.do(getattr(view(by).seats[seat].announce, continent), by)
        go_on(bruno)
        go_on()
        host.do(view(bruno).seats[1].figures.shields, bruno, typed="+1")
        seal(0, 6, ada)
        seal(1, 4 if age == 3 else 2, bruno)
        host.wait(view().auction.countdown.ms + view().auction.countdown.open_ms)
        if age == 2:
            claims = host.referee.seats.claims
            host.launch()
            connect(claims)
        print(host.evening.page, view(WATCHER).auction.verdict.headline)
        while view().screen != "conflicts":
            go_on(ada)
        for army, hand in zip(view().conflicts.armies, hands, strict=True):
            host.do(
                view(hand).conflicts.armies[army.seat].shields, hand, typed=f"{army.seat}+{age}"
            )
        go_on(bruno)

    for seat, hand in enumerate(hands):
        for row in view(hand).pad.rows:
            for part, cell in zip(row.parts, row.boxes[seat].cells, strict=True):
                if part.usual:
                    host.do(cell, hand, typed="1+1")
    go_on(ada)
    print(view().screen, [(rank.seat, rank.total) for rank in view(bruno).podium.ranks])

    go_on(bruno)
    print(view().clock.age_name, *(seat.name for seat in view().seats))
    host.do(host.evening.go_home)
    host.wait()
    print(host.evening.page, [row.finished for row in host.evening.home.latest.rows].count(True))
    host.do(host.evening.records)
    host.wait()
    for player in view().past.records.figures.players:
        print(player.title, player.figure, player.note, sep="; ")
    host.close()


if __name__ == "__main__":
    sys.modules.update(PySide6=None, shiboken6=None)
    main(Path(sys.argv[1]))

"""One continent being settled, from the close of announcements to its verdict."""

from math import ceil, sqrt
from typing import Literal

from territoires_gui.model.base import Frozen
from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure, Terms
from territoires_gui.model.state import Verdict as Judged
from territoires_gui.referee import intents as to
from territoires_gui.referee.replies import Offer, Ready
from territoires_gui.referee.views.controls import Cell, Scene, Tick
from territoires_gui.rules import domination
from territoires_gui.rules.corrections import correctable
from territoires_gui.rules.guesses import STRENGTH, is_guess
from territoires_gui.wording import auctions, terms, translate, verdicts

COUNTDOWN_MS = 3000
FISTS_MS = 500  # from the last real amount to the reveal
_OPEN_MS = 700
_OPENING_MS, _COIN_MS, _ALL_COINS_MS, _FINALE_MS, _REST_MS = 260, 400, 1640, 800, 2200
_MOST_BEATS = 30  # past these, each coin that falls stands for several
_SHORTEST_SCALE, _ROOM_FOR_BIDS = 12, 6
# As many coins as fit under one hand, and on a small phone beside every rival.
_SHARED_KEYS, _PHONE_KEYS = 24, 18
_FEWEST_KEYS, _ABOVE_A_GUESS = 18, 6
_USUAL_FISTS = 30
_DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)

Status = Literal["awaited", "sealed", "fist", "revealed", "standing"]


class Keys(Frozen):
    """What a private pad shows at one time. Nothing in it depends on a choice."""

    values: tuple[int, ...]
    digits: bool  # the bid is typed; otherwise each key is a bid
    advice: str
    more: str  # the button that asks for digits, if a higher bid is possible


class BidPad(Frozen):
    """Send the `seal` taken as it opened, with `coins`. With real coins, send `fist` instead.

    A pad that was asked for sends `open`, and `close` if it seals nothing.
    """

    least: int
    most: int
    keys: Keys
    digit_keys: Keys  # after asking for a higher bid
    shuffled: bool  # others can see the finger, so its place must tell nothing
    correct_purse: str  # its button, if the purse is known, and so is a limit
    usual_fists: tuple[int, ...]  # a row offers the first of them, as far as it has room
    open: Ready
    close: Ready
    seal: to.Seal
    fist: to.Seal | None


class Term(Frozen):
    key: Literal["shields", "wonder", "bonus", "defeats", "bid"]
    value: int
    text: str  # "+ 2 wonder"


class Contender(Frozen):
    seat: int
    strength: int  # all but the bid
    guess: bool  # some of it is only what the app believes (R20)
    strength_figure: str  # "5?"
    strength_text: str  # "strength 5?"
    strength_spoken: str  # with its figures, and which of them are guesses
    steppers: tuple[Cell, ...]  # shields, stages, Defeats
    confirm: Offer | None  # for one who stands, and so has no bid to confirm their strength
    bonus_text: str
    status: Status  # "standing" defends with no card and no bid (H1)
    status_text: str
    choosing: bool  # their pad is open somewhere
    on_phone: bool
    pad: BidPad | None
    terms: tuple[Term, ...]  # those that count; the bid only once it is revealed
    bid: int | None
    total: int | None
    top: bool  # has or shares the highest total
    correct_bid: Cell | None
    summary: str


class Countdown(Frozen):
    """Play "3, 2, 1, open" whenever the serial is new."""

    serial: int
    ms: int
    open_ms: int  # for the last word, after `ms`
    reveals: bool  # the verdict follows by itself


class Beat(Frozen):
    """One coin lands on every bar whose bid is not yet all counted."""

    at_ms: int  # since the coins began to drop
    coins: int  # counted so far
    best: int  # the total to beat
    high: int  # the scale draws back only as coins come, so it tells no bid early


class Verdict(Frozen):
    kind: verdicts.Kind
    headline: str
    payment: str
    consequences: str
    told: str
    winner: int | None
    evicted: int | None
    vacated: Continent | None
    suspense: bool  # the coins drop before it is told
    opening_ms: int  # the seals break…
    beats: tuple[Beat, ...]  # …the coins drop, from none in the first beat…
    finale_ms: int  # …the verdict falls…
    rest_ms: int  # …and is read, before it goes to the map


class Auction(Frozen):
    id: str  # a pad opened under another id is void
    continent: Continent
    title: str  # it never names the winner
    instruction: str
    note: str
    typing: str  # who is still entering something
    rows: tuple[Contender, ...]  # in seating order
    low: int  # the bars' scale, 0 or less
    high: int  # before any coin
    awaited: tuple[int, ...]
    next: int | None  # whose bid a shared screen asks for
    opens: int | None  # whose pad opens there by itself
    real_coins: Tick
    count_down: Offer | None
    countdown: Countdown | None
    stop: Offer | None  # the count before the reveal
    verdict: Verdict | None


def auction(scene: Scene, continent: Continent) -> Auction:
    state, live = scene.state, scene.live
    judged, real = state.verdict, scene.settings.uses_real_coins
    revealed = {bid.seat: bid.coins for bid in state.revealed}
    totals = judged.terms if judged else ()
    totals = totals or tuple(
        domination.terms(state, continent, seat, revealed.get(seat, 0))
        for seat in domination.contenders(state, continent)
    )
    best = max(each.total for each in totals)
    rows = tuple(
        _contender(scene, each, bool(judged) and each.total == best)
        for each in sorted(totals, key=lambda each: state.order.index(each.seat))
    )
    awaited = tuple(row.seat for row in rows if row.status == "awaited")
    # Real coins lie on the table, wherever their owner's phone is.
    here = (row.seat for row in rows if real or not (row.on_phone or row.choosing))
    low = min(0, *(row.strength for row in rows))
    high = max(low + _SHORTEST_SCALE, *(row.strength + _ROOM_FOR_BIDS for row in rows))
    countdown, typists = live.countdown, live.typists(but=scene.party)
    counting = countdown if countdown and not countdown.silent else None
    asked = next((seat for seat in here if seat in awaited), None)
    return Auction(
        id=live.moment(to.Scope.AUCTION),
        continent=continent,
        title=auctions.title(continent, len(rows)),
        instruction="" if judged else _instruction(scene, rows, awaited),
        note=translate("game", "Only the winner pays. On a tie, nobody does."),
        typing=auctions.still_typing(state, [row.seat for row in rows if row.seat in typists]),
        rows=rows,
        low=low,
        high=high,
        awaited=awaited,
        next=asked,
        opens=asked if _hands_round(scene) else None,
        real_coins=scene.tick(
            "real_coins", translate("game", "Real coins"), real, to.UseRealCoins(on=not real)
        ),
        count_down=scene.offer(
            translate("game", "3, 2, 1, open"), to.CountDown(), real and awaited and not countdown
        ),
        countdown=counting
        and Countdown(
            serial=counting.serial, ms=COUNTDOWN_MS, open_ms=_OPEN_MS, reveals=counting.reveals
        ),
        stop=scene.offer(translate("game", "Wait"), to.StopCount(), counting and counting.reveals),
        verdict=_verdict(scene, judged, high) if judged else None,
    )


def _hands_round(scene: Scene) -> bool:
    """A pad must not cover the undo button of a table going back, nor what it has to read."""
    live, party = scene.live, scene.party
    bidding = live.change.how == "played" or bool(live.bids.envelopes)
    unread = any(notice.until_they_act for notice in live.notices.read_by(party))
    return party.is_table and not scene.settings.uses_real_coins and bidding and not unread


def _instruction(scene: Scene, rows: tuple[Contender, ...], awaited: tuple[int, ...]) -> str:
    state, reader = scene.state, scene.party.seat
    for row in rows:
        if row.status == "standing" and row.guess and (not awaited or row.seat == reader):
            return auctions.unconfirmed(state, row.seat)
    if not awaited and (changing := [row.seat for row in rows if row.choosing]):
        return auctions.waiting(state, changing)
    return auctions.instruction(state, awaited, scene.settings.uses_real_coins, reader)


def _contender(scene: Scene, each: Terms, top: bool) -> Contender:
    state, bids, seat = scene.state, scene.live.bids, each.seat
    bidding, envelope = seat in domination.bidders(state), bids.envelopes.get(seat)
    status: Status = "standing" if each.standing else "revealed"
    if bidding:
        status = "awaited" if envelope is None else "fist" if envelope.fist else "sealed"
    choosing, on_phone = bidding and bids.is_choosing(seat), seat in scene.live.present
    guessed = [each for each in STRENGTH if scene.is_guess(seat, each)]
    unsettled = each.standing and not state.verdict
    strength, guess = each.total - each.bid, bool(guessed)
    strength_text = auctions.strength(strength, guess)
    steppers = tuple(scene.keyed(seat, figure) for figure in STRENGTH)
    parts = (
        f"{terms.figure(name)} {cell.text}" for name, cell in zip(STRENGTH, steppers, strict=True)
    )
    typing = not state.verdict and seat in scene.live.typists(but=scene.party)
    status_text = auctions.status(status, choosing, typing, on_phone)
    spoken = terms.labelled(terms.player(state, seat), f"{strength_text}, {status_text}")
    return Contender(
        seat=seat,
        strength=strength,
        guess=guess,
        strength_figure=auctions.figure(strength, guess),
        strength_text=strength_text,
        strength_spoken=auctions.doubted(", ".join((strength_text, *parts)), guessed),
        steppers=steppers,
        confirm=scene.offer(
            translate("game", "Confirm strength"),
            to.ConfirmStrength(seat=seat),
            unsettled and guess,
        ),
        bonus_text=auctions.bonus(each.bonus),
        status=status,
        status_text=status_text,
        choosing=choosing,
        on_phone=on_phone,
        pad=_pad(scene, seat) if bidding else None,
        terms=tuple(
            Term(key=key, value=n, text=text) for key, n, text in auctions.sum_of(each, guessed)
        ),
        bid=None if bidding else each.bid,
        total=None if bidding else each.total,
        top=top,
        correct_bid=_bid_cell(scene, each),
        summary=auctions.doubted(
            spoken if bidding or unsettled else verdicts.sum_up(state, each), guessed
        ),
    )


def _pad(scene: Scene, seat: int) -> BidPad | None:
    state, seen = scene.state, scene.live.bids.count(seat)
    opening = scene.ready(to.OpenPad(seat=seat, seen=seen))
    closing = scene.ready(to.ClosePad(seat=seat, seen=seen))
    seal = scene.ready(to.Seal(seat=seat, seen=seen))
    if not (opening and closing and seal):
        return None
    legal = domination.legal_bids(state, seat, more=True)
    least, purse = legal.start, state.cities[seat].coins
    guess, shared = is_guess(state, seat, Figure.COINS), scene.party.seat is None
    room = _SHARED_KEYS if shared else _PHONE_KEYS
    digits = Keys(values=_DIGITS, digits=True, advice=auctions.advice("digits"), more="")
    keys = digits
    if purse - least < room:
        # Above a guess the coins go on, so that one who has more bids like anyone else.
        count = _FEWEST_KEYS if guess and purse + _ABOVE_A_GUESS <= _FEWEST_KEYS else room
        keys = Keys(
            values=tuple(legal[:count]),
            digits=False,
            advice=auctions.advice("guess" if guess else "coins"),
            more=translate("game", "Higher") if guess else "",
        )
    return BidPad(
        least=least,
        most=legal.stop - 1,
        keys=keys,
        digit_keys=digits,
        shuffled=shared,
        correct_purse="" if guess else translate("game", "Correct the purse"),
        usual_fists=tuple(legal[:_USUAL_FISTS]),
        open=opening,
        close=closing,
        seal=seal,
        fist=scene.ready(seal.but(fist=True)),
    )


def _bid_cell(scene: Scene, each: Terms) -> Cell | None:
    judged = scene.state.verdict
    if not judged or len(judged.terms) == 1 or each.standing:
        return None
    legal = domination.legal_bids(correctable(scene.state), each.seat, more=True)
    hint = translate("game", "The verdict is settled again, with the other bids.")
    write = to.WriteBid(seat=each.seat, seen=each.bid)
    return scene.cell("bid", translate("game", "Bid"), write, legal, hint)


def _verdict(scene: Scene, judged: Judged, high: int) -> Verdict:
    state = correctable(scene.state)
    raised = verdicts.raised(state)
    return Verdict(
        kind=verdicts.kind(state, judged),
        headline=verdicts.acclaim(state, judged),
        payment=verdicts.payment(state, judged),
        consequences=f"{verdicts.consequences(state, judged)} {raised}".strip(),
        told=f"{verdicts.told(state, judged)} {raised}".strip(),
        winner=judged.winner,
        evicted=judged.evicted,
        vacated=judged.vacated,
        suspense=len(judged.terms) > 1,
        opening_ms=_OPENING_MS,
        beats=_beats(judged, high),
        finale_ms=_FINALE_MS,
        rest_ms=_REST_MS,
    )


def _beats(judged: Judged, high: int) -> tuple[Beat, ...]:
    most = max(1, *(each.bid for each in judged.terms))
    worth = ceil(most / _MOST_BEATS)
    count = ceil(most / worth)
    length = min(count * _COIN_MS, _ALL_COINS_MS)
    beats = []
    for number in range(count + 1):
        coins = min(number * worth, most)
        best = max(each.total - max(0, each.bid - coins) for each in judged.terms)
        # Quick at first, and slower for the last coins.
        part = (4 - sqrt(16 - 15 * number / count)) / 3
        beats.append(Beat(at_ms=round(length * part), coins=coins, best=best, high=max(high, best)))
    return tuple(beats)

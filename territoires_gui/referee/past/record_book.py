"""The records as one screen has them open: a period, a player, and renames."""

from zlib import crc32

from territoires_gui.model import names
from territoires_gui.model.careers import Summary, disputed_games, finished_games, known_players
from territoires_gui.model.records import careers
from territoires_gui.model.renames import Rename, tablemates
from territoires_gui.referee.intents import past as to
from territoires_gui.referee.parties import Party
from territoires_gui.referee.past import record_figures
from territoires_gui.referee.past.faults import explained_to, renames_unread
from territoires_gui.referee.past.game_list import progress
from territoires_gui.referee.past.records import Records, SameTableError
from territoires_gui.referee.replies import refuse
from territoires_gui.referee.views import past_pages as shown
from territoires_gui.storage.errors import StorageError
from territoires_gui.wording import chronicle, faults, language, translate
from territoires_gui.wording import records as words


class RecordBook:
    def __init__(self, records: Records, party: Party) -> None:
        self._records, self._party = records, party
        self._year = 0  # all time
        self._who = ""
        self._draft: tuple[Summary | None, str | None] | None = None  # a shared game; a namesake
        self._figures: tuple[object, shown.RecordFigures] | None = None  # with what they are of

    def choose(self, intent: to.ShowRecords) -> None:
        self._year = self._year if intent.year is None else intent.year
        self._who = self._who if intent.player is None else intent.player

    def rename(self, intent: to.RenamePlayer) -> None:
        old, new = intent.old, intent.name
        games = self._records.summaries()
        known = {names.person(p.name): p.name for p in known_players(games)}
        if intent.draft:
            namesake = (
                known.get(names.person(new)) if names.person(new) != names.person(old) else None
            )
            shared = tablemates(old, games).get(names.person(new)) if namesake else None
            self._draft = shared, namesake
            return
        if fault := names.fault(new):
            raise refuse(faults.name_fault(fault))
        if names.person(old) not in known:
            raise refuse(translate("game", "Nobody has that name in the records any more."))
        try:
            self._records.rename(old, new)
        except SameTableError as error:
            raise refuse(_two_people(error.game)) from error
        except StorageError as error:
            raise refuse(explained_to(self._party, error)) from error
        self._who, self._draft = new, None

    def take_back(self, token: str) -> None:
        try:
            for rename in [each for each in self._records.renames if _token(each) == token]:
                self._records.take_back(rename)
        except StorageError as error:
            raise refuse(explained_to(self._party, error)) from error

    def view(self) -> shown.RecordsPage:
        wanted = (self._records.revision, self._year, self._who, language())
        if self._figures is None or self._figures[0] != wanted:
            self._figures = wanted, self._count()
        return shown.RecordsPage(
            close=to.ClosePage(page="records"), figures=self._figures[1], draft=self._drafted()
        )

    def _drafted(self) -> shown.RenameDraft | None:
        if self._draft is None:
            return None
        shared, namesake = self._draft
        if not namesake:
            return shown.RenameDraft(remark="", label=translate("game", "Rename"))
        merge = translate("game", "“{new}” has games too. The two will count as one player.")
        remark = _two_people(shared) if shared else merge.format(new=namesake)
        return shown.RenameDraft(remark=remark, label=translate("game", "Merge"))

    def _count(self) -> shown.RecordFigures:
        records = self._records
        # Only once all are read: a rate over some of the games would pass for a fact.
        summaries = records.summaries() if records.past.complete else []
        dated = sorted(finished_games(summaries), key=lambda g: -g.created.timestamp())
        years = [chronicle.year(game.created) for game in dated]
        period = self._year if self._year in years else 0
        games = [game for game, year in zip(dated, years, strict=True) if period in (0, year)]
        everyone = careers(games)
        wanted = names.person(self._who)
        same = (each for each in everyone if names.person(each.player.name) == wanted)
        chosen, career = next(same, everyone[0] if everyone else None), None
        if chosen:
            apart = {*tablemates(chosen.player.name, summaries), names.person(chosen.player.name)}
            others = [p.name for p in known_players(dated) if names.person(p.name) not in apart]
            career = record_figures.career(chosen, everyone, others)
        return shown.RecordFigures(
            period=_period(period),
            periods=tuple(
                shown.Period(
                    label=_period(year),
                    intent=to.ShowRecords(year=year),
                    year=year,
                    chosen=year == period,
                )
                for year in (0, *sorted(set(years), reverse=True))
            ),
            players=tuple(record_figures.rank(each, each is chosen) for each in everyone),
            career=career,
            wonders=record_figures.wonders([r for each in everyone for r in each.results]),
            continents=tuple(record_figures.continents(games, everyone)),
            renames=tuple(
                shown.MadeRename(
                    text=words.rename(each), take_back=to.TakeBackRename(rename=_token(each))
                )
                for each in records.renames
            ),
            status=words.games(len(games)) if everyone else "",
            warning=self._warning(len(disputed_games(summaries))),
            empty=progress(records.past) or _nothing(bool(everyone)),
            show_export=to.ShowExport(of="all") if everyone else None,
        )

    def _warning(self, disputed: int) -> str:
        error = self._records.error
        said = (
            disputed and left_out(disputed),
            error and f"{renames_unread()}. {explained_to(self._party, error)}",
        )
        return "\n".join(each for each in said if each)


def left_out(count: int) -> str:
    return translate(
        "game",
        "%n game(s) left out: the versions disagree on the result. Delete the wrong one in Past "
        "games.",
        "",
        count,
    )


def _nothing(has_games: bool) -> str:
    if has_games:
        return translate(
            "game", "Give each player a wonder in set-up, and their results appear here."
        )
    return translate("game", "Figures appear here once a game is finished.")


def _period(year: int) -> str:
    return str(year) if year else translate("game", "All time")


def _token(rename: Rename) -> str:
    """Not its place in the list, which another screen may change meanwhile."""
    return f"{crc32(ascii((rename.old, rename.new, sorted(rename.games))).encode()):x}"


def _two_people(game: Summary) -> str:
    said = translate("game", "They played each other on {date}, so they are two people.")
    return said.format(date=chronicle.day(game.created))

"""Every game in one zip file, with the renames; and the way back from it."""

import io
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from territoires_gui.referee.intents.past import MOST_SENT
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.past import records
from territoires_gui.storage import disk, exchange
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.folder import SUFFIX, whole_or_spare
from territoires_gui.storage.format import MAX_BYTES, Codec

_MOST_UNPACKED = 20 * MOST_SENT


def make(games: OpenGames) -> tuple[bytes, int]:
    """With how many games it holds. Play that the disk has refused is in it too."""
    files = {game.path: Codec().encode(game.as_save()) for game in games.unsaved if game.path}
    for path in games.folder.paths():
        files[path] = files.get(path) or disk.read(whole_or_spare(path), MAX_BYTES)
    renames, packed = games.folder.path.with_name(records.FILE_NAME), io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            name = os.fsencode(path.name).decode(errors="replace")
            archive.writestr(f"games/{name}", data)
        if renames.exists():
            archive.writestr(renames.name, disk.read(renames, records.MAX_BYTES))
    return packed.getvalue(), len(files)


def bring_back(data: bytes, source: Path, into: records.Records) -> tuple[int, list[StorageError]]:
    """Gives how many of its games are now here, and why not the others. Replaces nothing."""
    with _unpacking(source):
        archive = ZipFile(io.BytesIO(data))
    members = [(PurePosixPath(each.filename).name, each) for each in archive.infolist()]
    games = [(name, each) for name, each in members if name.endswith(SUFFIX) and name[0] != "."]
    renames = [(name, each) for name, each in members if name == records.FILE_NAME]
    if not (games or renames):
        raise StorageError(Fault.FOREIGN, source)
    if sum(each.file_size for _, each in games + renames) > _MOST_UNPACKED:
        raise StorageError(Fault.BACKUP_TOO_LARGE, source)
    count, failures, ours = 0, [], _paths_by_game(into)
    for name, member in games + renames:
        try:
            if name == records.FILE_NAME:
                into.take_in(_read(archive, member, records.MAX_BYTES))
            else:
                save = Codec().decode(_read(archive, member, MAX_BYTES))
                exchange.keep(into.past.folder, save, ours[save.game_id])
                count += 1
        except StorageError as error:
            failures.append(error.at(Path(name)))
    return count, failures


def _paths_by_game(known: records.Records) -> dict[str, list[Path]]:
    """Or each game of the backup would be looked for in every file."""
    stored, paths = known.past, defaultdict(list)
    stored.refresh()
    stored.read_all()
    for listed in map(stored.__getitem__, range(len(stored))):
        if listed.summary:
            paths[listed.summary.game_id].append(stored.folder.path / listed.name)
    return paths


def _read(archive: ZipFile, member: ZipInfo, limit: int) -> bytes:
    with _unpacking(None), archive.open(member) as file:
        return file.read(limit + 1)


@contextmanager
def _unpacking(source: Path | None) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # zipfile lets each decompressor's own errors through
        raise StorageError(Fault.DAMAGED, source, str(error)[:200]) from error

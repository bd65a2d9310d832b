"""Changing the settings, and telling when they cannot be read or kept."""

from functools import partial

from territoires_gui import wording
from territoires_gui.referee.alerts import Alerts
from territoires_gui.referee.intents.evening import ChangeSetting, ChooseLanguage, MoveMats
from territoires_gui.referee.notices import Sentence
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.referee.replies import refuse
from territoires_gui.referee.views.controls import Tick
from territoires_gui.referee.views.evening import Language
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.wording import settings as words
from territoires_gui.wording import translate
from territoires_gui.wording.storage import explained


class SettingsForm:
    def __init__(self, file: SettingsFile, alerts: Alerts) -> None:
        self._file, self._alerts = file, alerts
        self._told_unread = self._told_unwritten = False

    def take(self, intent: ChangeSetting | ChooseLanguage | MoveMats) -> None:
        if isinstance(intent, ChangeSetting):
            self._file.change(**{intent.setting: intent.on})
        elif isinstance(intent, MoveMats):
            moved = {len(intent.places): intent.places}
            self._file.change(mat_places={**self._file.current.mat_places, **moved})
        elif intent.language in _languages():
            wording.speak(intent.language)
            self._file.change(language=intent.language)
        else:
            raise refuse(translate("game", "Territoires does not speak this language."))

    def tell_faults(self) -> None:
        """Each once, however many changes fail."""
        unread, unwritten = self._file.error, self._file.write_error
        if unread and not self._told_unread:
            self._tell("read", lambda: translate("game", "The settings could not be read"), unread)
        if unwritten is None:
            self._alerts.withdraw(("settings", "write"))
        elif not self._told_unwritten and not (unread and unread.fault is Fault.NEWER):
            self._tell(
                "write", lambda: translate("game", "The settings could not be saved"), unwritten
            )
        self._told_unread, self._told_unwritten = True, unwritten is not None

    def ticks(self) -> dict[words.Setting, Tick]:
        now, ticks = self._file.current, dict[words.Setting, Tick]()
        for key, (label, hint) in words.settings().items():
            on = now.uses_real_coins if key == "real_coins" else getattr(now, key)
            intent = ChangeSetting(setting=key, on=not on)
            ticks[key] = Tick(key=key, label=label, on=on, hint=hint, intent=intent)
        return ticks

    def languages(self) -> tuple[Language, ...]:
        spoken = wording.language()
        return tuple(
            Language(code=code, on=code == spoken, intent=ChooseLanguage(language=code))
            for code in _languages()
        )

    def _tell(self, topic: str, title: Sentence, error: StorageError) -> None:
        self._alerts.post(("settings", topic), title, partial(_explained, error), only=COMPUTER)


def _explained(error: StorageError) -> str:
    if error.fault is not Fault.NEWER:
        return explained(error)
    then = translate(
        "game", "It is left as it is. The defaults apply, and changes last until you quit."
    )
    return f"{explained(error)}\n\n{then}"


def _languages() -> list[wording.Language]:
    return sorted({"en", *wording.languages()})

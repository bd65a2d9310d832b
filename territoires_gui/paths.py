"""Where the bundled resources and the user's data are."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_PACKAGE = Path(__file__).parent


def resource(name: str) -> Path:
    """A bundled file: in the package once installed, beside it in a checkout."""
    installed = _PACKAGE / "resources"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resources") / name


def default_data_dir() -> Path:
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(shared) / "territoires"


def keep_qt_settings_in(folder: Path) -> None:
    """Qt's own file dialog has settings, which it would write in the user's home."""
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder))

"""Where the main window opens."""

from territoires_gui.ui.window import MainWindow


def show_in_place(window: MainWindow, full_screen: bool) -> None:
    window.setGeometry(window.screen().availableGeometry())
    if full_screen:
        window.showFullScreen()
    else:
        window.showMaximized()

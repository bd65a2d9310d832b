pragma ComponentBehavior: Bound
import QtQuick
import "kit"
import "shell"

// The sheets that the window can open, and what each is given.
Item {
    id: subjects

    required property var presenters
    required property Session session
    required property Actions actions

    readonly property Subject menu: Subject {
        parent: subjects
        file: "shell/Menu.qml"
        given: () => ({
                    actions: subjects.actions
                })
    }

    readonly property Subject settings: Subject {
        parent: subjects
        file: "shell/Settings.qml"
        given: () => ({
                    session: subjects.session,
                    languageNames: subjects.presenters.languages.names
                })
    }

    readonly property Subject about: Subject {
        parent: subjects
        file: "shell/About.qml"
        given: () => ({
                    about: subjects.presenters.about
                })
    }

    readonly property Subject quitting: Subject {
        parent: subjects
        file: "shell/Quitting.qml"
        given: () => ({
                    session: subjects.session
                })
    }

    readonly property Subject keepsakes: Subject {
        parent: subjects
        file: "shell/Keepsakes.qml"
        given: () => ({
                    session: subjects.session,
                    keepsakes: subjects.presenters.keepsakes
                })
    }

    readonly property Subject shortcuts: Subject {
        parent: subjects
        file: "help/Shortcuts.qml"
        given: () => ({
                    actions: Qt.binding(() => subjects.actions.shortcuts)
                })
    }

    readonly property Subject rules: Subject {
        parent: subjects
        file: "help/RulesSheet.qml"
        given: () => ({
                    session: subjects.session,
                    book: subjects.presenters.manual
                })
    }

    readonly property Subject phones: Subject {
        parent: subjects
        file: "phones/PhonesSheet.qml"
        given: () => ({
                    session: subjects.session,
                    phones: subjects.presenters.phones
                })
    }

    readonly property Subject history: Subject {
        parent: subjects
        file: "PastGames.qml"
        given: () => ({
                    session: subjects.session,
                    latest: Qt.binding(() => subjects.session.view.evening.home?.latest ?? null),
                    boardPresenter: subjects.presenters.board
                })
    }

    readonly property Subject secondScreen: Subject {
        parent: subjects
        file: "SecondScreen.qml"
        given: () => ({
                    presenter: subjects.presenters.display,
                    board: subjects.presenters.board,
                    line: subjects.presenters.watcher,
                    phones: subjects.presenters.phones
                })
    }
}

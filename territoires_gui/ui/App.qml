pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import Territoires
import "display"
import "help"
import "history"
import "kit"
import "phones"
import "setup"
import "shell"
import "views" as Views

// Joins the subjects, which know nothing of each other: all that is round the game, and what each action does.
Item {
    id: app

    required property Game game
    required property Interface desktop
    required property About about
    required property DisplayPresenter display
    required property Languages languages
    required property Phones phones
    required property Placement placement
    required property Sound sound
    readonly property Stage stage: game.main.stage
    readonly property Session session: game.session
    readonly property Views.EveningView evening: game.evening
    readonly property string page: game.page
    readonly property string failure: qsTr("Something went wrong")

    function mayQuit(): bool {
        if (stage.askToKeep())
            return false;
        game.table?.keepTyping();
        session.send(evening.save_now);
        if ((quitting.item as QuitSheet)?.accepted || !evening.unsaved)
            return true;
        open(quitting);
        return false;
    }

    function open(sheet: LazyLoader): void {
        (sheet.now() as Layer).open();
    }

    function nextLanguage(): void {
        const all = evening.languages;
        session.send(all[(all.findIndex(each => each.on) + 1) % all.length].intent);
    }

    function perform(action: string): void {
        const deeds = {
            menu: () => open(menu),
            settings: () => open(settings),
            shortcuts: () => open(shortcuts),
            about: () => open(aboutSheet),
            phones: () => open(phonesSheet),
            rules: () => open(rules),
            why: () => (rules.now() as RulesSheet).explain(),
            new: () => session.send(evening.new_game),
            home: () => session.send(evening.go_home),
            practice: () => session.send(evening.practice),
            demo: () => session.send(evening.demo),
            undo: () => game.table.undo(),
            redo: () => session.send(session.view.redo.intent),
            correct: () => game.table.correctPlayers(),
            jump: () => game.table.correctClock(),
            chronicle: () => session.send(evening.chronicle),
            records: () => session.send(evening.records),
            open: () => pastGames.openFile(),
            export: () => session.send(evening.export_game),
            keep: () => session.send(evening.keep_result),
            picture: () => session.send(evening.keep_result.withKind("png")),
            spreadsheet: () => session.send(evening.keep_result.withKind("csv")),
            plays: () => session.send(evening.keep_result.withKind("bgsplay")),
            print: () => session.send(evening.print_board),
            display: () => (secondScreen.now() as Display).presenter.toggle(),
            display_screen: () => (secondScreen.now() as Display).chooseScreen(),
            language: () => nextLanguage(),
            fullscreen: () => placement.toggleFullScreen(),
            tabletop: () => session.send(evening.settings.tabletop.intent),
            quit: () => game.main.close()
        };
        if (action !== "undo")
            game.table?.keepTyping();
        deeds[action]();
    }

    function openFiles(urls: list<string>): void {
        if (stage.askToKeep())
            return;
        game.table?.keepTyping();
        session.send(evening.open_files.withPaths(desktop.localPaths(urls)));
    }

    objectName: "app"
    parent: game.main.screens
    anchors.fill: parent

    Binding {
        target: app.stage
        property: "topInset"
        value: band.visible ? band.height : 0
    }

    Connections {
        function onClosing(close: CloseEvent): void {
            close.accepted = app.mayQuit();
            if (close.accepted)
                app.game.main.left();
        }

        target: app.game.main
    }

    Connections {
        function onLeaving(): void {
            app.stage.closeSheets();
        }

        target: app.game.link
    }

    Connections {
        function onRequested(action: string): void {
            app.perform(action);
        }

        function onSounded(name: string): void {
            app.sound.play(name);
        }

        target: app.session
    }

    Connections {
        function onFailed(text: string): void {
            messages.tellOnce(app.failure, text);
        }

        function onAsked(action: string): void {
            app.perform(action);
        }

        function onReceived(urls: list<string>): void {
            app.openFiles(urls);
        }

        target: app.desktop
    }

    Actions {
        id: actionTable

        session: app.session
        stage: app.stage
        display: app.display
        serving: app.phones.serving
        onTriggered: name => app.perform(name)
    }

    Loader {
        anchors.fill: parent
        active: app.page === "home"
        focus: active

        sourceComponent: Home {
            session: app.session
            latestGames: pastGames.latestGames
        }
    }

    Loader {
        anchors.fill: parent
        active: app.page === "setup"
        focus: active

        sourceComponent: Setup {
            session: app.session
        }
    }

    PhonesStatus {
        anchors.fill: parent
        phones: app.phones
        session: app.session
        atHome: app.page === "home"
    }

    Messages {
        id: messages

        parent: app.stage.topLayer
        anchors.fill: parent
        session: app.session
        stage: app.stage
    }

    SaveBand {
        id: band

        parent: app.stage.topLayer
        width: parent.width
        warning: app.evening.unsaved?.warning ?? ""
    }

    DropArea {
        parent: app.stage.topLayer
        anchors.fill: parent
        // Never a move, after which the file's source would delete it.
        onEntered: drag => drag.hasUrls ? drag.accept(Qt.CopyAction) : drag.accepted = false
        onDropped: drop => {
            drop.accept(Qt.CopyAction);
            app.openFiles(drop.urls.map(String));
        }
    }

    History {
        id: pastGames

        session: app.session

        board: Table {
            session: pastGames.replay
        }
    }

    LazyLoader {
        id: menu

        sourceComponent: MenuSheet {
            actions: actionTable
        }
    }

    LazyLoader {
        id: settings

        sourceComponent: SettingsSheet {
            session: app.session
            languageNames: app.languages.names
        }
    }

    LazyLoader {
        id: aboutSheet

        sourceComponent: AboutSheet {
            about: app.about
        }
    }

    LazyLoader {
        id: quitting

        sourceComponent: QuitSheet {
            session: app.session
        }
    }

    LazyLoader {
        id: shortcuts

        sourceComponent: Shortcuts {
            actions: actionTable.shortcuts
        }
    }

    LazyLoader {
        id: rules

        sourceComponent: RulesSheet {
            session: app.session
        }
    }

    LazyLoader {
        id: phonesSheet

        sourceComponent: PhonesSheet {
            session: app.session
            phones: app.phones
        }
    }

    LazyLoader {
        id: secondScreen

        sourceComponent: Display {
            id: watched

            presenter: app.display
            link: app.desktop.watcher()

            table: Table {
                session: watched.session
                reserved: app.phones.invitation.url ? 132 : 0
            }

            overlay: Invitation {
                invitation: app.phones.invitation
            }
        }
    }
}

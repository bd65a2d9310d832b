pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "kit"
import "phones"
import "shell"

// Joins the subjects, which know nothing of each other: the screen on show, and what each action does.
FocusScope {
    id: app

    // The `Interface` of interface.py.
    required property var presenters
    required property Stage stage
    readonly property var evening: computer.view.evening
    readonly property bool playing: game.item !== null
    readonly property var table: game.item
    readonly property bool flat: computer.flat && playing
    readonly property real bandHeight: band.visible ? band.height : 0
    readonly property string page: evening.page
    readonly property bool lookingBack: computer.view.past !== null
    readonly property string wentWrong: qsTr("Something went wrong")

    function mayQuit(): bool {
        if (stage.askToKeep())
            return false;
        table?.keepTyping();
        computer.send(evening.save_now);
        if (subjects.quitting.item?.accepted || !evening.unsaved)
            return true;
        subjects.quitting.get().open();
        return false;
    }

    // While the view is still the page's own: a board never sees that of another game, or of none.
    function hide(): void {
        if (page !== "none")
            stage.closeSheets();
        coach.source = "";
        game.source = "";
        screen.source = "";
    }

    function show(): void {
        if (page === "game") {
            game.setSource("Table.qml", {
                session: computer,
                board: presenters.board
            });
            coach.setSource("help/Coach.qml", {
                session: computer,
                table: table
            });
        } else if (page === "home") {
            screen.setSource("shell/Home.qml", {
                session: computer,
                history: subjects.history.get()
            });
        } else if (page === "setup") {
            screen.setSource("setup/Setup.qml", {
                session: computer
            });
        }
        (table ? game : screen).focus = true;
    }

    function nextLanguage(): void {
        const all = evening.languages;
        computer.send(all[(all.findIndex(each => each.on) + 1) % all.length].intent);
    }

    function perform(action: string): void {
        const deeds = {
            menu: () => subjects.menu.get().open(),
            settings: () => subjects.settings.get().open(),
            shortcuts: () => subjects.shortcuts.get().open(),
            about: () => subjects.about.get().open(),
            phones: () => subjects.phones.get().open(),
            rules: () => subjects.rules.get().open(),
            why: () => subjects.rules.get().explain(),
            new: () => computer.send(evening.new_game),
            home: () => computer.send(evening.go_home),
            practice: () => computer.send(evening.practice),
            demo: () => computer.send(evening.demo),
            undo: () => table.undoTyping() || computer.view.undo && computer.send(computer.view.undo.intent),
            redo: () => computer.send(computer.view.redo.intent),
            correct: () => table.perform(action),
            jump: () => table.perform(action),
            chronicle: () => computer.send(evening.chronicle),
            records: () => computer.send(evening.records),
            open: () => subjects.history.get().openFile(),
            export: () => subjects.history.get().exportGame(),
            picture: () => subjects.keepsakes.get().offer(action),
            spreadsheet: () => subjects.keepsakes.get().offer(action),
            plays: () => subjects.keepsakes.get().offer(action),
            print: () => subjects.keepsakes.get().choosePaper(),
            display: () => subjects.secondScreen.get().presenter.toggle(),
            display_screen: () => subjects.secondScreen.get().presenter.choose(),
            language: () => nextLanguage(),
            fullscreen: () => presenters.placement.toggleFullScreen(),
            tabletop: () => computer.send(evening.settings.tabletop.intent),
            quit: () => Window.window.close()
        };
        if (action !== "undo")
            table?.keepTyping();
        deeds[action]();
    }

    function openFiles(urls: var): void {
        if (stage.askToKeep())
            return;
        table?.keepTyping();
        computer.send(evening.open_files, {
            paths: presenters.localPaths(urls)
        });
    }

    objectName: "app"
    focus: true
    onLookingBackChanged: subjects.history.get()

    Session {
        id: computer

        line: app.presenters.line
        flat: app.evening.settings.tabletop.on
        onRequested: action => app.perform(action)
        onSounded: name => app.presenters.sound.play(name)
    }

    Binding {
        target: Theme
        property: "largeText"
        value: app.evening.settings.large_text.on
    }

    Binding {
        target: Theme
        property: "reducedMotion"
        value: app.evening.settings.reduced_motion.on
    }

    Connections {
        function onLeaving(): void {
            app.hide();
        }

        function onArrived(): void {
            app.show();
        }

        target: app.presenters.line
    }

    Connections {
        function onFailed(text: string): void {
            messages.tellOnce(app.wentWrong, text);
        }

        function onAsked(action: string): void {
            app.perform(action);
        }

        function onReceived(urls: var): void {
            app.openFiles(urls);
        }

        target: app.presenters
    }

    Actions {
        id: actionTable

        session: computer
        stage: app.stage
        display: subjects.secondScreen.item ? app.presenters.display : null
        serving: app.presenters.phones.serving
        onTriggered: name => app.perform(name)
    }

    Loader {
        id: screen

        anchors.fill: parent
    }

    Loader {
        id: game

        anchors.fill: parent
        anchors.bottomMargin: coach.guide?.room ?? 0
    }

    Loader {
        id: coach

        readonly property var guide: item

        anchors.fill: parent
    }

    Listening {
        anchors.fill: parent
        phones: app.presenters.phones
        session: computer
        atHome: app.page === "home"
    }

    Messages {
        id: messages

        parent: app.stage.topLayer
        anchors.fill: parent
        session: computer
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

    Subjects {
        id: subjects

        presenters: app.presenters
        session: computer
        actions: actionTable
    }
}

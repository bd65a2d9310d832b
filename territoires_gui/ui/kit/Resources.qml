pragma Singleton
import QtQuick

// The bundled files, whose place only Python knows: engine.py fills this in before any screen loads.
QtObject {
    property string folder
    // resources/art/palette.json, which exports and browsers read too.
    property string palette

    function url(name: string): url {
        return `${folder}/${name}`;
    }
}

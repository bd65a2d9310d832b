.pragma library
.import "../views/fields.js" as Types

// Turns the referee's JSON into the types of ui/views/, whose objects never change once made.

const components = {};
// In place of a record or a list of them, as view_changes.py writes it.
const UNCHANGED = true;

// An unchanged part stays the same object as `before`, so that no binding on it runs again.
function read(type, json, before) {
    if (json === UNCHANGED)
        return before;
    if (json === null)
        return null;
    if (Array.isArray(json))
        return json.map((each, index) => read(type, each, before?.[index]));
    if (!components[type])
        components[type] = Qt.createComponent(`../views/${type}.qml`);
    const made = components[type].createObject(null);
    const fields = Types.fields[type];
    // An intent goes back whole, with the fields that its type here does not have.
    if (fields.type !== undefined)
        made.json = json;
    for (const key in fields) {
        const value = json[key];
        if (value !== null && value !== undefined)
            made[key] = fields[key] ? read(fields[key], value, before?.[key]) : value;
    }
    return made;
}

// `last` remembers the view before, which a binding could not read without looping.
function next(text, last) {
    last.view = read("View", JSON.parse(text), last.view);
    return last.view;
}

// An intent, with one field chosen.
function changed(type, json, key, value) {
    const plain = value !== null && typeof value === "object" ? Array.from(value) : value;
    return read(type, Object.assign({}, json, { [key]: plain }), null);
}

// Another name for a player across past games, and the way back from each such change.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { filled } from "../kit/intents.js";
import { NameField } from "../kit/name_field.js";
import { sender } from "../kit/offers.js";
import { nameOf } from "../kit/pieces.js";
import { say } from "../kit/words.js";

/**
 * @param {import("./records.js").Records} records
 * @param {Views.CareerRecord} career As the sheet opened: taking a rename back may choose another.
 * @param {string} offered
 */
export function renameSheet({ session, sheets, refusal }, career, offered) {
  const tryName = () => {
    refusal.text = "";
    session.outbox.take((each) => each.topic === "draft" && !each.sent);
    session.send(filled(career.draft, { name: field.text }), { topic: "draft", label: "" });
  };
  const field = new NameField(tryName, career.player.name);
  field.text = offered;
  tryName();
  const done = () => {
    const name = field.text;
    if (!field.changed) return sheets.close("rename");
    // It stays open until the name is taken, so that a refusal loses nothing.
    session.send(filled(career.rename, { name }), { topic: "rename", label: name || say("name") });
  };
  const other = (/** @type {string} */ name) => {
    const press = () => {
      field.text = name;
      tryName();
    };
    const options = { class: { chosen: field.text === name } };
    return button(".raised", `merge.${name}`, press, options, nameOf({ name }));
  };
  const made = (
    /** @type {Views.MadeRename} */ { text, take_back: intent },
    /** @type {number} */ index,
  ) =>
    h(
      "div.line",
      { key: text },
      h("span", null, text),
      button(
        ".plain",
        `takeBack.${index}`,
        sender(session, "takeBack", { label: text, intent }),
        null,
        say("takeBack"),
      ),
    );
  /** @type {number | null} */
  let renames = null;
  const draw = () => {
    const page = session.view.past && session.view.past.records;
    if (!page || (renames !== null && renames !== page.figures.renames.length)) return null;
    const { draft, figures } = page;
    renames = figures.renames.length;
    const label = field.changed && draft ? draft.label : say("done");
    return {
      title: nameOf(career.player),
      body: [
        h("p.note", null, say("renaming")),
        field.draw("newName", say("name")),
        h(
          refusal.text ? "p.alert.remark" : "p.tribute.remark",
          { role: "status", name: "remark" },
          refusal.text || (field.changed && draft && draft.remark),
        ),
        h("div.chips", null, career.others.map(other)),
        figures.renames.map(made),
      ],
      buttons: button(
        ".gold",
        "done",
        !session.sending("rename") && !refusal.text && done,
        null,
        label,
      ),
    };
  };
  sheets.open({ name: "rename", lasting: true, draw, holdsOn: () => field.holdsOn() });
}

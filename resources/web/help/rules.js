// The rules: at a glance, the total, each rule with its rulings, and the house rules.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { filled } from "../kit/intents.js";
import { entry, pageBar, panel, Tabs } from "../kit/pages.js";
import { disc, nameOf, token } from "../kit/pieces.js";
import { say } from "../kit/words.js";

const TABS = ["glance", "theTotal", "ruleByRule", "houseRules"];
/** @type {Record<string, string>} By step or term, where its drawing has another name. */
const DRAWINGS = {
  announce: "pawn-blue",
  bid: "seal",
  compare: "swords",
  collect: "coin-face",
  defend: "shield",
  coins: "coin-face",
  holder: "crown",
  shields: "shield",
  defeats: "defeat",
};

/** @param {string} name */
const drawing = (name) => h("img.drawing", { src: `art/${DRAWINGS[name] || name}.svg`, alt: "" });

export class Rules {
  /** @param {import("../link/session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.tabs = new Tabs(session.redraw);
    this.open = "";
    session.follow(this);
  }

  /**
   * It opens at the rule that decided the verdict on show.
   * @param {Views.View} view
   * @param {Views.View | null} before
   */
  changed({ evening }, before) {
    if (!evening || !evening.rules || (before && before.evening && before.evening.rules)) return;
    [this.open = ""] = evening.rules.deciding;
    this.tabs.chosen = this.open.startsWith("H") ? "houseRules" : this.open && "ruleByRule";
  }

  /**
   * @param {Views.EveningView} evening
   * @param {Views.ManualPages} manual
   * @returns {import("../frame/page.js").Screen}
   */
  draw(evening, manual) {
    const { session } = this;
    const close = filled(evening.show_rules, { on: false });
    const practise = () => {
      session.send(close, { topic: "back", label: "" });
      session.send(evening.practice, { topic: "practice", label: say("practice") });
    };
    const tab = this.tabs.among(TABS);
    const rules = (/** @type {boolean} */ house) =>
      manual.rules.filter((each) => each.house === house).map((each) => this.rule(each, manual));
    const pages = [
      () => glance(manual, entry(".raised", "practice", practise, "play")),
      () => total(manual),
      () => rules(false),
      () => [h("p.note", null, say("houseRulesNote")), rules(true)],
    ];
    return {
      name: "rules",
      key: tab,
      bar: pageBar(session, close, say("rules"), this.tabs.draw(TABS)),
      main: h("div.reading", null, pages[TABS.indexOf(tab)]()),
      flags: { page: true },
    };
  }

  /**
   * @param {Views.Rule} rule
   * @param {Views.ManualPages} manual
   */
  rule({ key, title, text, rulings, house, on }, { deciding, verdict, in_game: inGame }) {
    const open = house || key === this.open;
    const toggle = () => {
      this.open = open ? "" : key;
      this.session.redraw();
    };
    const ruling = (/** @type {Views.Ruling} */ each) =>
      h("p.ruling", null, each.text, h("small", null, each.reason));
    const body = [
      house && inGame && h("p.tribute", null, say(on ? "ruleOn" : "ruleOff")),
      h("p.lines-kept", null, text),
      deciding.includes(key) && h("p.tribute", null, verdict),
      rulings.length > 0 && [h("h3", null, say("rulings")), rulings.map(ruling)],
    ];
    if (house) return panel(title, body);
    const options = { "aria-expanded": String(open), class: { chosen: open } };
    return [
      button(".raised.rule", `rule.${key}`, toggle, options, title),
      open && panel(null, body),
    ];
  }
}

/**
 * @param {Views.ManualPages} manual
 * @param {import("../kit/dom.js").Child} practice
 */
function glance({ steps, lands }, practice) {
  const step = (/** @type {Views.SummaryStep} */ { name, title, text }) =>
    h(
      "section.panel.summary",
      { class: { stressed: name === "defend" } },
      drawing(name),
      h("div", null, h("h2", null, title), h("p", null, text)),
    );
  const land = (/** @type {Views.ExampleLand} */ { title, coins, points, spoken }) =>
    h(
      "div.panel.pays",
      { role: "img", "aria-label": spoken },
      h("b.serif", null, title),
      token("coin", coins),
      points > 0 && token("laurel", points),
    );
  return [
    h("div.columns.three", null, lands.map(land)),
    steps.map(step),
    h("div.line", null, h("small", null, say("editions")), practice),
  ];
}

/** @param {Views.ManualPages} manual */
function total({ formula, example_story: story, example_bids: bids, example_outcome: outcome }) {
  const term = (/** @type {Views.FormulaTerm} */ { name, worth, text }) =>
    h(
      "div.panel.summary",
      null,
      drawing(name),
      h("p", null, h("b.tribute", null, worth), " ", text),
    );
  const bid = (/** @type {Views.ExampleBid} */ { player, figures, wins, spoken }) =>
    h(
      "tr",
      { "aria-label": spoken, class: { won: wins } },
      h("th", null, h("div.person", null, disc(player), nameOf(player))),
      figures.map((figure) => h("td", null, figure)),
    );
  const head = [
    h("th"),
    formula.map(({ name }) => h("th", null, drawing(name))),
    h("th", null, "="),
  ];
  return [
    h("div.columns.three", null, formula.map(term)),
    panel(
      null,
      h("p", null, story),
      h("table.figures-table", null, h("tbody", null, h("tr", null, head), bids.map(bid))),
      h("p.tribute", null, outcome),
    ),
  ];
}

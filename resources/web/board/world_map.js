// The map behind every screen: the land in its holders' colours, and the pawns on it.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { livery, nameOf, pawn, token } from "../kit/pieces.js";
import { say } from "../kit/words.js";

/**
 * @typedef {import("./atlas.js").Box} Box
 * @typedef {Pick<import("./board.js").Board, "ground" | "lit" | "landPress" | "handle" | "holds">} Board
 * @typedef {{colour: string, was: string, spreads: boolean}} Wash
 */

const CAMP = { abreast: 4, step: 74, depth: 58, named: 2, namedStep: 150, clear: 50 }; // in map pixels

const PAWN_ROOM = 170;

/** @type {Board} One that is only looked at. */
export const STILL_BOARD = {
  ground: () => undefined,
  handle: () => undefined,
  landPress: () => false,
  lit: () => false,
  holds: () => false,
};

/** Who holds the map behind Home. */
const SCENERY = {
  europe: { name: "", colour: "green", emblem: "hexagon" },
  africa: { name: "", colour: "red", emblem: "triangle" },
  asia: { name: "", colour: "purple", emblem: "moon" },
};

/** @param {Box} box */
const boxed = ({ x, y, width, height }) => ({ x, y, width, height });

export class WorldMap {
  /** @param {import("./atlas.js").Atlas} atlas */
  constructor(atlas) {
    this.atlas = atlas;
    /** @type {Record<string, Wash>} */
    this.washes = {};
    this.pan = { x: 0, y: 0 };
    this.cramped = false; // an auction's rows leave no room to see a pawn
  }

  /**
   * Fits the map to the screen as drawn, and says whether it must be drawn again.
   * @param {HTMLElement} root
   * @param {Views.View | null} view
   */
  fit(root, view) {
    const room = root.querySelector("[data-screen=board] main");
    const box = (room || root).getBoundingClientRect();
    // A small map's type is large for it, and Europe's name would go under the bar.
    const headroom = room && box.width < 600 ? box.height / 14 : 0;
    box.y += headroom;
    box.height -= headroom;
    // Home's words lie on the ocean, or below the lands.
    const words = root.querySelector(".welcome");
    if (words && innerWidth > innerHeight) {
      box.x = words.getBoundingClientRect().right * 0.85;
      box.width -= box.x;
    } else if (words) box.height = Math.max(words.getBoundingClientRect().top, box.height / 2);
    const moved = box.width > 0 && box.height > 0 && this.atlas.fit(box);
    const clearing = root.querySelector(".clearing");
    const before = JSON.stringify([this.pan, this.cramped]);
    this.pan = { x: 0, y: 0 };
    if (clearing && view && view.auction) {
      const { left, top, width, height } = clearing.getBoundingClientRect();
      const { x, y } = this.atlas.plan[view.auction.continent].holder;
      this.cramped = height < PAWN_ROOM * this.atlas.zoom + 16;
      this.pan = this.atlas.panTo({ x, y: y - 45 }, { x: left + width / 2, y: top + height / 2 });
    }
    return moved || before !== JSON.stringify([this.pan, this.cramped]);
  }

  /**
   * @param {Views.View | null} view
   * @param {Board | null} board While the map is played on.
   * @param {boolean} scenery
   */
  draw(view, board, scenery) {
    const { zoom, origin, places } = this.atlas;
    const played = view && view.cause.how === "played";
    const vars = {
      u: `${zoom}px`,
      left: `${origin.x + this.pan.x}px`,
      top: `${origin.y + this.pan.y}px`,
    };
    const picture = (/** @type {Box} */ box, /** @type {string} */ src) =>
      h("img.ground", { key: src, src, alt: "", vars: boxed(box) });
    const pieces = view && (board || (view.auction && !this.cramped));
    return h(
      "div.map",
      {
        class: {
          behind: !board,
          still: !played,
          tall: this.atlas.plan === places.tall,
          tiny: zoom < 0.34,
        },
        "aria-hidden": !board && "true",
        control: board ? board.ground() : undefined,
      },
      h(
        "div.world",
        { vars },
        picture({ x: 0, y: 0, width: places.width, height: places.height }, "map/world.jpg"),
        this.atlas.tiles(this.pan).map((tile) => picture(tile, `map/tiles/${tile.name}.jpg`)),
        view && view.lands.map((land) => this.wash(view, land, board)),
        scenery && this.scenery(),
        h("div.shore", { vars: { x: 0, y: 0, width: places.width, height: places.height } }),
        pieces && view.lands.map((land) => this.title(land, board)),
        pieces && view.seats.map((seat) => this.pieces(view, seat, board)),
      ),
    );
  }

  scenery() {
    const { places, plan } = this.atlas;
    return Object.entries(SCENERY).map(([land, owner]) => [
      h("img.wash", {
        src: `map/washes/${land}-${owner.colour}.png`,
        alt: "",
        vars: boxed(places.washes[land]),
      }),
      h("div.piece.holding", { vars: { ...plan[land].holder } }, pawn(owner)),
    ]);
  }

  /**
   * @param {Views.View} view
   * @param {Views.Land} land
   * @param {Board | null} board
   */
  wash(view, { continent, holder, in_play: inPlay }, board) {
    const colour = !inPlay ? "veiled" : holder === null ? "" : view.seats[holder].colour;
    const last = this.washes[continent];
    if (!last || last.colour !== colour) {
      const spreads = Boolean(last) && view.cause.how === "played";
      this.washes[continent] = { colour, was: spreads ? last.colour : "", spreads };
    }
    const { was, spreads } = this.washes[continent];
    const box = this.atlas.places.washes[continent];
    const { x, y } = this.atlas.plan[continent].holder;
    const vars = {
      ...boxed(box),
      from: `${(100 * (x - box.x)) / box.width}% ${(100 * (y - box.y)) / box.height}%`,
    };
    /** @type {(name: string, flags: object) => import("../kit/dom.js").Child} */
    const layer = (name, flags) =>
      name &&
      h("img.wash", {
        name: `wash.${continent}.${name}`,
        src: `map/washes/${continent}-${name}.png`,
        alt: "",
        vars,
        class: flags,
      });
    return [
      layer(was, { leaving: true }),
      layer(colour, { spreads }),
      board && board.lit(continent) && layer("lit", { lit: true }),
    ];
  }

  /**
   * @param {Views.Land} land
   * @param {Board | null} board
   */
  title(land, board) {
    const { continent, name, coins, points, pays, summary } = land;
    const { title, holder } = this.atlas.plan[continent];
    const due = land.in_play
      ? [token("coin", coins), points > 0 && token("laurel", points)]
      : h("i", null, pays);
    const press = board && board.landPress(land);
    const words = [h("span.serif", null, name), h("span.due", null, due)];
    const props = { vars: { ...title }, class: { out: !land.in_play } };
    return [
      press
        ? button(".land", `land.${continent}`, press, { ...props, label: summary }, words)
        : h(
            "div.land",
            { ...props, name: `land.${continent}`, role: "img", "aria-label": summary },
            words,
          ),
      land.in_play &&
        land.holder === null &&
        h("div.socket", { key: continent, vars: { ...holder } }, h("i", null, say("free"))),
    ];
  }

  /**
   * A player's pawn, and the lesser one that announces while the first holds a continent.
   * @param {Views.View} view
   * @param {Views.Seat} seat
   * @param {Board | null} board
   */
  pieces(view, seat, board) {
    const { plan } = this.atlas;
    const camp = view.lands.find(
      (land) =>
        land.announcers.includes(seat.seat) &&
        !(land.contested && view.clock && view.clock.phase === "verdict"),
    );
    const share = (view.order.indexOf(seat.seat) + 0.5) / view.order.length;
    const home = {
      x: plan.frame.x + plan.frame.width * share,
      y: plan.frame.y + plan.frame.height + 150,
    };
    /** @type {(name: string, at: {x: number, y: number}, flags: Record<string, unknown>) => import("../kit/dom.js").Tag} */
    const piece = (name, at, flags) => {
      const control = board && !flags.home ? board.handle(seat) : undefined;
      const props = {
        name: `${name}.${seat.seat}`,
        vars: { ...at, ...livery(seat) },
        control,
        "aria-hidden": "true",
      };
      const lifted = board && board.holds(seat.seat);
      return h(
        "div.piece",
        { ...props, class: { ...flags, lifted } },
        pawn(seat),
        h("span.plate", null, nameOf(seat)),
      );
    };
    const others = camp ? camp.announcers.filter((each) => each !== camp.holder) : [];
    const index = others.indexOf(seat.seat);
    const tent = camp && index >= 0 && campSpot(plan[camp.continent], index, others.length);
    const camping = { camping: true, crowded: others.length > CAMP.named };
    if (!seat.holds) return piece("piece", tent || home, tent ? camping : { home: true });
    const threatened = Boolean(seat.threat);
    const flags = { holding: true, threatened, defending: camp && camp.holder === seat.seat };
    return [piece("piece", plan[seat.holds].holder, flags), tent && piece("envoy", tent, camping)];
  }
}

/**
 * @param {import("./atlas.js").Spots} spots
 * @param {number} index
 * @param {number} count
 */
function campSpot({ camp, holder }, index, count) {
  const beside = Math.abs(camp.y - holder.y) < CAMP.depth * 2;
  const middle = {
    x: camp.x + (beside ? Math.sign(camp.x - holder.x) * CAMP.clear : 0),
    y: camp.y,
  };
  const abreast = Math.min(count, CAMP.abreast);
  const [row, rows] = [Math.floor(index / abreast), Math.ceil(count / abreast)];
  const step = count > CAMP.named ? CAMP.step : CAMP.namedStep;
  const x = middle.x + ((index % abreast) - (abreast - 1) / 2 + (row % 2) / 2) * step;
  return { x, y: middle.y + (row - (rows - 1) / 2) * CAMP.depth };
}

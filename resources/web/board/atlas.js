// Where things are on the map, in pixels of world.jpg, and where the map is on the screen.

/**
 * @typedef {import("../kit/touch.js").Point} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {{title: Point, holder: Point, camp: Point}} Spots
 * @typedef {{frame: Box} & Record<string, Spots>} Plan
 * @typedef {{width: number, height: number, tile: number, washes: Record<string, Box>,
 *   wide: Plan, tall: Plan}} Places
 */

const MOST_CROPPED = 1.08;

export class Atlas {
  static async load() {
    const regions = new Image();
    const drawn = new Promise((resolve, reject) => {
      Object.assign(regions, { onload: resolve, onerror: reject, src: "map/regions.png" });
    });
    const [places] = await Promise.all([(await fetch("map/places.json")).json(), drawn]);
    return new Atlas(places, regions);
  }

  /**
   * @param {Places} places
   * @param {HTMLImageElement} regions
   */
  constructor(places, regions) {
    this.places = places;
    this.regions = regions;
    this.plan = places.wide;
    this.zoom = 0;
    this.origin = { x: 0, y: 0 };
  }

  /**
   * Fits the continents into `room`, and says whether the map has moved.
   * @param {DOMRect} room
   */
  fit(room) {
    const { wide, tall, width, height } = this.places;
    /** @param {Plan} plan */
    const zoomOf = ({ frame }) => Math.min(room.width / frame.width, room.height / frame.height);
    const before = JSON.stringify([this.zoom, this.origin]);
    this.plan = zoomOf(tall) > zoomOf(wide) ? tall : wide;
    const { frame } = this.plan;
    const fitted = zoomOf(this.plan);
    const covering = Math.max(fitted, room.width / width, room.height / height);
    // A sliver of a screen gets open sea at its sides, rather than lose a pawn.
    const zoom = covering > fitted * MOST_CROPPED ? fitted : covering;
    /** @type {(start: number, room: number, middle: number, world: number) => number} */
    const along = (start, length, middle, world) =>
      world * zoom < length
        ? start + (length - world * zoom) / 2
        : start + Math.min(0, Math.max(length - world * zoom, length / 2 - middle * zoom));
    this.zoom = zoom;
    this.origin = {
      x: Math.round(along(room.left, room.width, frame.x + frame.width / 2, width)),
      y: Math.round(along(room.top, room.height, frame.y + frame.height / 2, height)),
    };
    return before !== JSON.stringify([zoom, this.origin]);
  }

  /** @param {Point} place */
  onScreen(place) {
    return { x: this.origin.x + place.x * this.zoom, y: this.origin.y + place.y * this.zoom };
  }

  /**
   * The shift that brings a place under a point. The map's sides stay off the screen.
   * @param {Point} place
   * @param {Point} at
   */
  panTo(place, at) {
    const { x, y } = this.onScreen(place);
    const least = innerWidth - this.places.width * this.zoom - this.origin.x;
    return {
      x: Math.round(Math.min(-this.origin.x, Math.max(least, at.x - x))),
      y: Math.round(at.y - y),
    };
  }

  /**
   * The finer pictures that the screen shows, where world.jpg would be enlarged.
   * @param {Point} pan
   */
  tiles(pan) {
    const { width, height, tile } = this.places;
    const seen = [];
    for (let x = 0; x < width && this.zoom * devicePixelRatio > 1; x += tile) {
      for (let y = 0; y < height; y += tile) {
        const [from, to] = [this.onScreen({ x, y }), this.onScreen({ x: x + tile, y: y + tile })];
        const across = to.x + pan.x > 0 && from.x + pan.x < innerWidth;
        if (across && to.y + pan.y > 0 && from.y + pan.y < innerHeight) {
          seen.push({ x, y, width: tile, height: tile, name: `${x / tile}-${y / tile}` });
        }
      }
    }
    return seen;
  }

  /**
   * Coastal waters count as the nearest land.
   * @param {Point} at
   */
  continentAt(at) {
    const { origin, zoom, plan, places } = this;
    const region = this.regionOf({ x: (at.x - origin.x) / zoom, y: (at.y - origin.y) / zoom });
    const lands = /** @type {Views.Continent[]} */ (Object.keys(places.washes));
    return lands.find((land) => this.regionOf(plan[land].holder) === region);
  }

  /**
   * Its colour in regions.png.
   * @param {Point} place
   */
  regionOf(place) {
    const scale = this.regions.width / this.places.width;
    const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
    const paint = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    paint.drawImage(this.regions, -Math.floor(place.x * scale), -Math.floor(place.y * scale));
    return paint.getImageData(0, 0, 1, 1).data.join();
  }
}

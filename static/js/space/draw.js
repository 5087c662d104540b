// Paints one moment of a flight.
import { Bursts, drawStars } from "./effects.js";

/** @import { Frame, Point, Rules } from "./link.js" */
/** @import { Screen } from "./screen.js" */

/** How long a flight's last moment stays in view. */
export const ENDING_MS = 900;
/** After a stutter longer than this, a flight slows down rather than jumps. */
export const LONGEST_FRAME_MS = 200;

/** The order of the row at the end of art/space.svg. */
const SPRITES = ["ship", "wingman", "spreader", "drifter", "hunter", "gunner", "bullet", "shot", "circle", "square", "triangle", "star", "bounty", "planet"];
/** These stay the right way up when the field is turned. */
const UNTURNED = new Set(["drifter", "circle", "square", "triangle", "star", "bounty", "planet"]);
const CELL = 64;
/** The sky's colour on each leg of the flight. */
const SKIES = ["#121338", "#1c1240", "#0f1d3a", "#26122f", "#0d2433"];

export class Painter {
  bursts = new Bursts();
  /** Where the ship was last drawn, or undefined once it has crashed. @type {Point | undefined} */
  ship;
  #atlas = document.createElement("canvas");

  /**
   * @param {Screen} screen
   * @param {HTMLImageElement} art
   */
  constructor(screen, art) {
    this.screen = screen;
    this.art = art;
    this.pen = /** @type {CanvasRenderingContext2D} */ (screen.canvas.getContext("2d", { alpha: false }));
  }

  /** Turns the art into pixels once for each size of screen, not once a frame. */
  #prepare() {
    const cell = Math.ceil(CELL * this.screen.scale);
    if (this.#atlas.height === cell && this.#atlas.width > cell * SPRITES.length) return;
    this.#atlas.height = cell;
    this.#atlas.width = cell * this.art.naturalWidth / CELL;
    this.#atlas.getContext("2d")?.drawImage(this.art, 0, 0, this.#atlas.width, cell);
  }

  /**
   * @param {string} name
   * @param {number} x in units of the rules
   * @param {number} y
   */
  #sprite(name, x, y, size = CELL) {
    const { pen, screen } = this;
    const cell = this.#atlas.height;
    pen.save();
    pen.translate(x / screen.pixel, y / screen.pixel);
    if (screen.upright && UNTURNED.has(name)) pen.rotate(Math.PI / 2);
    pen.drawImage(this.#atlas, SPRITES.indexOf(name) * cell, 0, cell, cell, -size / 2, -size / 2, size, size);
    pen.restore();
  }

  /**
   * @param {Rules} rules
   * @param {Frame} frame the server's latest
   * @param {number} time the script's own, in ticks; everything is carried forward to it
   * @param {Point | undefined} ship
   */
  paint(rules, frame, time, ship) {
    const { pen, screen } = this;
    this.#prepare();
    pen.resetTransform();
    pen.fillStyle = "#0a0b24";
    pen.fillRect(0, 0, screen.canvas.width, screen.canvas.height);

    pen.save();
    screen.aim(pen);
    pen.beginPath();
    pen.rect(0, 0, screen.width, screen.height);
    pen.clip();
    pen.fillStyle = SKIES[frame.leg % SKIES.length];
    pen.fill();
    drawStars(pen, screen, time);
    // The destination rises in the last seconds, faint enough to be no thing.
    pen.globalAlpha = 0.35;
    this.#sprite("planet", rules.width * 0.85 + (rules.ticks - time) * 4, rules.height / 2, 2.5 * CELL);
    pen.globalAlpha = 1;
    pen.fillStyle = "#6fdcff";
    pen.fillRect(0, screen.height - 3, screen.width * time / rules.ticks, 3);

    this.bursts.draw(pen, screen);
    const ahead = time - frame.tick;
    for (const { kind, bounty, x, y, vx, vy } of frame.things) {
      if (bounty) this.#sprite("bounty", x + vx * ahead, y + vy * ahead);
      this.#sprite(kind, x + vx * ahead, y + vy * ahead);
    }
    this.ship = ship;
    if (ship) this.#sprite("ship", ship.x, ship.y);
    pen.restore();
  }
}

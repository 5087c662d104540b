// Fits the field to the window. On an upright screen it is turned a quarter, so
// that the ship flies upwards.

/** @import { Point, Rules } from "./link.js" */

export class Screen {
  upright = innerHeight > innerWidth;
  /** CSS pixels for each pixel of the art. */
  zoom = 1;
  /** The field's size, in pixels of the art. */
  width = 1;
  height = 1;
  /** Units of the rules for each pixel of the art. */
  pixel = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** Device pixels for each pixel of the art. */
  get scale() {
    return this.zoom * Math.min(devicePixelRatio, 2);
  }

  /** @param {Rules} rules */
  fit(rules) {
    const { clientWidth, clientHeight } = this.canvas;
    this.pixel = rules.pixel;
    this.width = rules.width / rules.pixel;
    this.height = rules.height / rules.pixel;
    this.upright = clientHeight > clientWidth;
    this.zoom = Math.min(Math.max(clientWidth, clientHeight) / this.width, Math.min(clientWidth, clientHeight) / this.height);
    this.canvas.width = Math.round(clientWidth * this.scale / this.zoom);
    this.canvas.height = Math.round(clientHeight * this.scale / this.zoom);
  }

  /**
   * Makes the canvas draw in the field's own pixels.
   * @param {CanvasRenderingContext2D} pen
   */
  aim(pen) {
    pen.setTransform(this.scale, 0, 0, this.scale, this.canvas.width / 2, this.canvas.height / 2);
    if (this.upright) pen.rotate(-Math.PI / 2);
    pen.translate(-this.width / 2, -this.height / 2);
  }

  /**
   * Turns a movement on the screen into one in the field, in units of the rules.
   * @param {Point} way
   */
  toField({ x, y }) {
    const units = this.pixel / this.zoom;
    return this.upright ? { x: -y * units, y: x * units } : { x: x * units, y: y * units };
  }
}

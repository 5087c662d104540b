// The player's ship, flown here at once so that it never waits for the network.

/** @import { Frame, Input, Point, Rules } from "./link.js" */

/**
 * @param {number} n
 * @param {number} low
 * @param {number} high
 */
export const clamp = (n, low, high) => Math.min(Math.max(n, low), high);

export class Ship {
  /**
   * @param {Rules} rules
   * @param {Frame} frame where the flight stands
   */
  constructor(rules, frame) {
    this.rules = rules;
    this.tick = frame.tick;
    /** Where the ship is at each tick. @type {Point[]} */
    this.path = [];
    this.path[frame.tick] = frame.ship;
  }

  get at() {
    return this.path[this.tick];
  }

  /**
   * Where an input would take the ship in so much of a tick. This is the one
   * rule that is repeated from Go, where it is Settings.Steered.
   * @param {Input} input
   */
  steered(input, part = 1) {
    const { thrust, margin, shipLimit, height } = this.rules;
    return {
      x: clamp(this.at.x + input.x * thrust * part, margin, shipLimit),
      y: clamp(this.at.y + input.y * thrust * part, margin, height - margin),
    };
  }

  /** @param {Input} input */
  advance(input) {
    this.path[this.tick + 1] = this.steered(input);
    this.tick++;
  }
}

// Keeps games in the browser, so that neither a reload nor a restart of the server loses one.

import { say } from "../common/alert.js";

/** @import {Tag} from "../common/types.js" */

/**
 * What a stage thought about a move.
 * @typedef {object} Thought
 * @property {string} stage
 * @property {string} san
 * @property {string} score as people read it
 * @property {number} [cp]
 * @property {number} [mate]
 * @property {number} depth
 * @property {number} nodes
 * @property {string} line
 * @property {"book" | "hurried" | "stopped"} [remark]
 * @property {Rival} [previous]
 */

/**
 * What the previous stage made of the same position.
 * @typedef {object} Rival
 * @property {string} stage
 * @property {string} san
 * @property {string} score
 * @property {number} reached the depth that it finished
 * @property {number} depth the depth at which the two are compared
 * @property {string} ours
 * @property {string} theirs
 * @property {string} ratio
 */

/**
 * A game as it is stored. Later versions of the site must go on reading this form.
 * @typedef {object} SavedGame
 * @property {1} version
 * @property {string} id
 * @property {number} updated
 * @property {string} fen
 * @property {string[]} moves as in UCI
 * @property {{white: string, black: string}} players each a stage's name, or HUMAN
 * @property {{depth?: number, movetime?: number}} limit
 * @property {number} seed
 * @property {boolean} flipped
 * @property {boolean} paused
 * @property {Record<number, Thought>} thoughts by the index of the move
 * @property {Tag[]} tags from the file that it was loaded from
 */

export const HUMAN = "you";

const PREFIX = "plybyply.game.";
const DAY = 24 * 60 * 60 * 1000;

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * @param {Pick<SavedGame, "fen" | "moves" | "players" | "limit"> & Partial<SavedGame>} game
 * @returns {SavedGame}
 */
export function newGame(game) {
  const flipped = game.players.black === HUMAN && game.players.white !== HUMAN;
  return { version: 1, id: random().toString(36), updated: 0, seed: random(), flipped, paused: false, thoughts: {}, tags: [], ...game };
}

let warned = false;

/** @param {SavedGame} game */
export function save(game) {
  // Has another tab played on in this game? Then its moves stay, and ours become a game of their own.
  const [stored] = read(PREFIX + game.id);
  if (stored && stored.updated !== game.updated && stored.moves.some((move, i) => move !== game.moves[i])) game.id = random().toString(36);

  game.updated = Date.now();
  try {
    localStorage.setItem(PREFIX + game.id, JSON.stringify(game));
  } catch {
    if (!warned) say("This browser cannot store the game. Download its PGN to keep it, or delete some under Games.", "error");
    warned = true;
  }
}

/** @param {SavedGame} game */
export function forget(game) {
  localStorage.removeItem(PREFIX + game.id);
}

/** Returns every stored game, the latest first. */
export function savedGames() {
  try {
    const games = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).flatMap(read);
    return games.sort((a, b) => b.updated - a.updated);
  } catch {
    return []; // Storage is switched off, as save will say.
  }
}

/** Drops the games that were opened more than a day ago and never begun. */
export function tidy() {
  savedGames().filter((game) => game.moves.length === 0 && Date.now() - game.updated > DAY).forEach(forget);
}

/**
 * @param {string} key
 * @returns {SavedGame[]} none if it is damaged or from a later version; it is then left as it is
 */
function read(key) {
  try {
    const game = JSON.parse(localStorage.getItem(key) ?? "");
    return game.version === 1 && Array.isArray(game.moves) && game.players && game.limit && game.thoughts && game.tags ? [game] : [];
  } catch {
    return [];
  }
}

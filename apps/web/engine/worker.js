// The worker that all players run in, so that no work of theirs holds up a page.
// viewer/thread.js is the other end.

import { Engine } from "./engine.js";
import { Player } from "./player.js";
import { Refusal } from "./refusal.js";

/**
 * @typedef {{id: number, player: number, command: string, given: any[]}} Request
 * @typedef {object} Reply With no id, it has only the progress of a film.
 * @property {number} [id]
 * @property {number} [progress]
 * @property {any} [result]
 * @property {{message: string, refused: boolean}} [error]
 * @property {ReturnType<Player["report"]>} [report]
 */

/** @type {Engine} */
let engine;

/** Each with the end of its last command. @type {Map<number, {player: Player, done: Promise<void>}>} */
const players = new Map();

/** @param {ArrayBuffer} core @param {Record<string, string>} addresses */
async function start(core, addresses) {
  const module = await WebAssembly.compile(core);
  engine = await Engine.start(module, addresses, (progress) => postMessage({ progress }));
  return engine.catalogue;
}

/** @param {number} id @param {() => unknown} action @param {Player} [player] to report on */
async function answer(id, action, player) {
  /** @type {Reply} */
  const reply = { id };
  try {
    reply.result = await action();
    reply.report = player?.report();
  } catch (error) {
    const refused = error instanceof Refusal;
    reply.error = { message: refused ? error.message : String(error), refused };
    reply.report = refused ? player?.report() : undefined;
  }
  postMessage(reply, { transfer: reply.result?.pixels ? [reply.result.pixels] : [] });
}

onmessage = (
  /** @type {MessageEvent<Request>} */ { data: { id, player: key, command, given } },
) => {
  if (command === "start") {
    answer(id, () => start(given[0], given[1]));
    return;
  }
  const own = players.get(key) ?? { player: new Player(engine), done: Promise.resolve() };
  const closes = command === "close";
  const run = () =>
    answer(
      id,
      () => Reflect.get(own.player, command).apply(own.player, given),
      closes ? undefined : own.player,
    );
  // Commands keep their order, but the show goes on while one of them waits for a file.
  if (command === "frame") {
    run();
  } else {
    own.done = own.done.then(run);
  }
  if (closes) {
    players.delete(key);
  } else {
    players.set(key, own);
  }
};

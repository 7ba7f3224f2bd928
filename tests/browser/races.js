// Races between real player pages, with the pages' own event stamps as the truth.
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { now, Relay, through } from "./relay.js";
import { PHONE } from "./support.js";

const MOUSE = { viewport: PHONE.viewport };
const MIDDLE = { x: 195, y: 500 };

export const quizOf = (view) => view.game.contest.view;

/** Waits until the test passes, looking every few milliseconds. */
async function until(test, what) {
  const giveUp = now() + 30_000;
  while (!test()) {
    if (now() > giveUp) throw new Error(`${what} never came`);
    await sleep(3);
  }
}

export class Racetrack {
  racers = [];
  #servers = [];
  #view;
  #ruledAt;

  constructor(table) {
    this.table = table;
  }

  /** `impair` puts a proxy in front of a port, and resolves to its server. */
  async add(name, { touch, impair }) {
    const relay = await Relay.start(this.table.origin);
    const proxy = await impair?.(relay.port);
    this.#servers.push(relay, proxy);
    const link = through(proxy?.address().port ?? relay.port, this.table.links.join);
    const page = await this.table.phone(name, touch ? PHONE : MOUSE, link);
    await page.evaluate(() => {
      const note = ({ timeStamp }) => (window.pressedAt = performance.timeOrigin + timeStamp);
      addEventListener("pointerdown", note, { capture: true });
    });
    const input = await page.context().newCDPSession(page);
    const send = (down) =>
      touch
        ? input.send("Input.dispatchTouchEvent", {
            type: down ? "touchStart" : "touchEnd",
            touchPoints: down ? [MIDDLE] : [],
          })
        : input.send("Input.dispatchMouseEvent", {
            type: down ? "mousePressed" : "mouseReleased",
            ...{ ...MIDDLE, button: "left", clickCount: 1 },
          });
    const press = () => send(true).then(() => send(false));
    this.racers.push({ name, page, relay, press });
    return this.racers.at(-1);
  }

  /** Starts a game with no time limits, and watches it as a screen on a perfect link. */
  async start() {
    const settings = { ring_in_ms: null, answer_ms: null };
    await this.table.command({ lobby: { action: "start_quiz", settings } });
    const socket = new WebSocket(`${this.table.origin.replace("http", "ws")}/api/socket`);
    const key = new URL(this.table.links.screen).hash.slice(1);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", role: "screen", key }));
    socket.onmessage = ({ data }) => {
      this.#view = JSON.parse(data).view;
      if (quizOf(this.#view).answering) this.#ruledAt ??= { at: now(), ...quizOf(this.#view) };
    };
    this.#servers.push(socket);
    await until(() => this.#view, "a view");
  }

  /**
   * Plays one question, in which each racer presses so many milliseconds after ring-in opens.
   * `judge` ends it.
   */
  async race(delays, readingMs = 0) {
    const quiz = (action) => this.table.command({ quiz: action });
    await quiz({ action: "start" });
    await until(() => quizOf(this.#view).phase === "reading", "the reading");
    await sleep(readingMs);
    this.#ruledAt = undefined;
    for (const { relay } of this.racers) relay.pressesArrived = [];
    const opened = quiz({ action: "open" });
    await until(() => this.#view.ring_in.opening_ms || quizOf(this.#view).phase === "open", "open");
    await Promise.all(this.racers.map(({ press }, seat) => sleep(delays[seat]).then(press)));
    await opened;
    const allArrived = () => this.racers.every(({ relay }) => relay.pressesArrived.length > 0);
    await until(() => this.#ruledAt && allArrived(), "the ruling");

    const presses = [];
    for (const { name, page, relay } of this.racers) {
      const at = await page.evaluate(() => window.pressedAt);
      presses.push({ name, at, arrived: relay.pressesArrived[0] });
    }
    const [first, second] = presses.toSorted((a, b) => a.at - b.at);
    const { race } = quizOf(await this.table.view());
    const ruledTime = ({ name }) => race.presses.find((press) => press.name === name)?.at_ms;
    return {
      first: first.name,
      gapMs: second.at - first.at,
      ruledGapMs: ruledTime(second) - ruledTime(first),
      winner: this.#ruledAt.answering.name,
      delayMs: this.#ruledAt.at - first.at,
      closeAtOnce: this.#ruledAt.race.close,
      closeInTheEnd: race.close,
      firstToArrive: presses.toSorted((a, b) => a.arrived - b.arrived)[0].name,
    };
  }

  judge() {
    return this.table.command({ quiz: { action: "judge", correct: true } });
  }

  close() {
    for (const server of this.#servers) server?.close();
  }
}

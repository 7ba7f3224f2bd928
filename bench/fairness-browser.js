// Four real player pages, each behind its own delaying proxy, race by mouse and then by touch. Two
// of them, picked at random, are told to press 5 ms apart, and the others within 300 ms after them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { Racetrack } from "../tests/browser/races.js";
import { now } from "../tests/browser/relay.js";
import { root, Table } from "../tests/browser/support.js";

const NAMES = ["Ada", "Ben", "Cleo", "Dev"];
const GAP_MS = 5;
const READING_MS = 800;
const COMEBACKS = 10;

const { values: options } = parseArgs({
  options: {
    json: { type: "boolean" },
    races: { type: "string", default: "200" },
    profile: { type: "string", default: "party" },
    proxy: { type: "string", default: join(root, "../shared/network/delay-proxy.mjs") },
  },
});

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (!existsSync(options.proxy))
  fail(`There is no proxy at ${options.proxy}. Name one with --proxy.`);
const { profiles, startProxy } = await import(pathToFileURL(options.proxy).href);
if (!profiles[options.profile]) fail(`--profile takes one of ${Object.keys(profiles).join(", ")}.`);
if (!/^[1-9]\d*$/.test(options.races)) fail("--races takes a whole number.");

function delays(race) {
  const first = race % 4;
  const second = (first + 1 + ((race >> 2) % 3)) % 4;
  const reaction = 150 + 100 * Math.random();
  const behind = (seat) => (seat === second ? 0 : 300 * Math.random()) + GAP_MS;
  return NAMES.map((_, seat) => reaction + (seat === first ? 0 : behind(seat)));
}

async function run(browser, touch) {
  const table = await new Table(browser).start();
  const track = new Racetrack(table);
  try {
    for (const [seed, name] of NAMES.entries()) {
      const impair = (port) => startProxy(port, profiles[options.profile], seed + 10 * touch);
      await track.add(name, { touch, impair });
    }
    await track.start();
    const races = [];
    while (races.length < Number(options.races)) {
      races.push(await track.race(delays(races.length), READING_MS));
      await track.judge();
    }
    return summary(races, touch);
  } finally {
    track.close();
    await table.stop();
  }
}

/** From a network's return, after outages of 4 to 5 s, to the page's having its view again. */
async function comebacks(browser) {
  const table = await new Table(browser).start();
  const track = new Racetrack(table);
  try {
    const { page, relay } = await track.add("Ada", { touch: true });
    const times = [];
    while (times.length < COMEBACKS) {
      relay.cut();
      await sleep(4000 + 1000 * Math.random());
      await page.getByText("Reconnecting…").waitFor();
      relay.restore();
      const restored = now();
      const back = () => !document.querySelector("[role=alert]").textContent && Date.now();
      times.push((await (await page.waitForFunction(back)).jsonValue()) - restored);
    }
    return { outages: times.length, slowest_comeback_ms: Math.round(Math.max(...times)) };
  } finally {
    track.close();
    await table.stop();
  }
}

function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b);
  return Math.round(10 * sorted[Math.floor((sorted.length * percent) / 100)]) / 10;
}

function summary(races, touch) {
  const [gaps, delays] = [races.map((race) => race.gapMs), races.map((race) => race.delayMs)];
  // Every race measures the clocks' error, where only a few in a hundred are ruled wrongly by it.
  const errors = races
    .map((race) => Math.abs(race.ruledGapMs - race.gapMs))
    .filter(Number.isFinite);
  const wrong = races.filter(({ first, winner }) => first !== winner);
  return {
    links: options.profile,
    input: touch ? "touch" : "mouse",
    races: races.length,
    gap_median_ms: percentile(gaps, 50),
    gap_p10_ms: percentile(gaps, 10),
    gap_errors_measured: errors.length,
    gap_error_median_ms: percentile(errors, 50),
    gap_error_p99_ms: percentile(errors, 99),
    first_wins: races.length - wrong.length,
    first_arrives_first: races.filter(({ first, firstToArrive }) => first === firstToArrive).length,
    delay_median_ms: percentile(delays, 50),
    delay_p99_ms: percentile(delays, 99),
    wrong_and_unmarked: wrong.filter(({ closeAtOnce }) => !closeAtOnce).length,
    wrong_and_never_marked: wrong.filter(({ closeInTheEnd }) => !closeInTheEnd).length,
    wrong_rulings: wrong.map(
      ({ gapMs, ruledGapMs, delayMs }) =>
        `${gapMs.toFixed(1)} ms apart, ruled as ${ruledGapMs.toFixed(1)} after ${delayMs.toFixed()} ms`,
    ),
  };
}

const browser = await chromium.launch(config.use.launchOptions);
const results = [await run(browser, false), await run(browser, true), await comebacks(browser)];
await browser.close();
if (options.json) console.log(JSON.stringify(results));
else for (const result of results) console.table(result);

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { photograph, press, ready, reload, root, setUp, site, times } from "./harness.js";

const link = "?seed=7&class=fighter";
const flags = ["--seed", "7", "--class", "fighter"];

test("the site is under 3 MB gzipped", (t) => {
  const sizes = fs
    .readdirSync(site)
    .map((name) => gzipSync(fs.readFileSync(path.join(site, name))));
  const total = sizes.reduce((sum, bytes) => sum + bytes.length, 0);
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 3_000_000);
});

test("./play --browser serves it, and prints where", async (t) => {
  const probe = net.createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const env = { ...process.env, EMBERDEEP_PORT: port };
  const server = spawn(path.join(root, "play"), ["--browser"], { env });
  t.after(() => server.kill());
  const [line] = await once(readline.createInterface(server.stdout), "line");
  const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.match(await (await fetch(address)).text(), /<title>Emberdeep/);
});

test("it shows progress while it loads", async (t) => {
  const { url, context } = await setUp(t, { serviceWorkers: "block" });
  const page = await context().newPage();
  const devtools = await context().newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: 1e6, uploadThroughput: -1 };
  await devtools.send("Network.emulateNetworkConditions", slow);
  await page.goto(url);
  await page.waitForFunction(() => {
    const { position } = document.querySelector("progress");
    return position > 0.1 && position < 0.9;
  });
  await photograph(page, "loading");
  await ready(page);
  assert.equal(await page.locator("progress").evaluate((bar) => bar.position), 1);
});

test("it opens offline after one visit", async (t) => {
  const { play, state, agent, stopServer, startBrowser } = await setUp(t);
  let page = await play(link);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await press(page, ".");
  stopServer();
  await startBrowser();
  page = await play();
  await press(page, ".");
  assert.equal((await state(page)).hash, agent(flags, times(2, "wait")).hash);
  await page.close();
  await (await play("index.html?reader")).getByText("Welcome back").waitFor();
});

test("a new build takes the old one's place", async (t) => {
  const { play, files } = await setUp(t);
  const page = await play();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await reload(page);
  const edit = (name, from, to) => files.set(name, String(files.get(name)).replace(from, to));
  edit("index.html", "<h1>", "<h1>New ");
  edit("service_worker.js", 'digest = "', 'digest = "0');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText("There is a new version").waitFor();
  await reload(page);
  assert.equal(await page.locator("h1").textContent(), "New Emberdeep");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("an address that is wrong says why, and opens the title", async (t) => {
  const page = await (await setUp(t)).play("?class=<i>rouge&reader");
  await page.getByRole("status").getByText("<i>rouge").waitFor();
  await page.getByRole("log").getByText("fetch the Ember").waitFor();
});

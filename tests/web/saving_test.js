import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { choose, photograph, press, ready, reload, setUp, times } from "./harness.js";

const link = "?seed=7&class=fighter";
const flags = ["--seed", "7", "--class", "fighter"];

const isBeside = ({ hero }, { x, y }) => Math.max(Math.abs(x - hero.x), Math.abs(y - hero.y)) === 1;

test("a run is started, played, and reloaded in a fight", async (t) => {
  const { play, download, state, agent } = await setUp(t);
  const page = await play("?seed=7");
  await photograph(page, "title");
  await press(page, "Enter");
  let seen = await state(page);
  assert.equal(seen.hash, agent(flags).hash);
  for (let tries = 0; !seen.monsters.some((one) => isBeside(seen, one)); ++tries) {
    assert.ok(tries < 40, "no fight came");
    await press(page, seen.monsters.length > 0 ? "Tab" : "o");
    // Exploring takes many turns, so this waits until the run stands still.
    for (let last; last?.hash !== seen.hash; seen = await state(page)) {
      last = await state(page);
      await page.waitForTimeout(500);
    }
  }
  await photograph(page, "fight");

  const before = await download(page);
  await press(page, "p");
  await reload(page);
  const wanted = agent(["--save", before], [{ do: "guard" }]);
  assert.equal(wanted.turn, seen.turn + 1);
  assert.equal((await state(page)).hash, wanted.hash);
});

test("a closed tab, a closed browser and the same link again lose no turn", async (t) => {
  const { play, state, agent, startBrowser } = await setUp(t);
  let page = await play(link);
  await press(page, ".", ".");
  await page.close();
  page = await play(link);
  await press(page, ".");
  await startBrowser();
  assert.equal((await state(await play())).hash, agent(flags, times(3, "wait")).hash);
});

test("a link to reader mode and the Back button keep the run", async (t) => {
  // Playwright would turn off the cache in which a browser keeps the pages that it has left.
  const { play, state, agent } = await setUp(t, {
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  const page = await play(link);
  await press(page, ".");
  await page.getByRole("link", { name: "Reader mode" }).click();
  await page.getByText("Welcome back").waitFor();
  await page.keyboard.type("wait\n");
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => history.back());
  await loaded;
  await press(await ready(page), ".");
  assert.equal((await state(page)).hash, agent(flags, times(3, "wait")).hash);
});

test("a tab that crashes before IndexedDB has written loses no turn", async (t) => {
  const { play, state, agent, context } = await setUp(t);
  const page = await play(link);
  await press(page, ".");
  // While this transaction lasts, none of the game's can begin.
  await page.evaluate(async () => {
    const database = await (await import("./database.js")).openDatabase();
    const records = database.transaction("changes", "readwrite").objectStore("changes");
    const spin = () => (records.count().onsuccess = spin);
    spin();
  });
  await press(page, ".", ".");
  const crashed = page.waitForEvent("crash");
  (await context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await page.close();
  assert.equal((await state(await play())).hash, agent(flags, times(3, "wait")).hash);
});

test("a second tab is told that the run is in use, even over plain HTTP", async (t) => {
  const { url, open, play, state, agent } = await setUp(t);
  const remote = url.replace("127.0.0.1", "game.test");
  const first = await play(link, remote);
  assert.equal(await first.evaluate(() => isSecureContext), false);
  const second = await open(link, remote);
  await second.getByText("Your run is in use in another tab").waitFor();
  await photograph(second, "second_tab");
  const third = await open("?reader", remote);
  await third.getByText("Your run is in use in another tab").waitFor();
  await third.close();
  await press(second, ".");

  await first.bringToFront();
  await press(first, ".", ".");
  await first.close();
  await ready(second);
  assert.equal((await state(second)).hash, agent(flags, times(2, "wait")).hash);
});

test("full storage is reported, the run can be downloaded, and saving resumes", async (t) => {
  const { url, play, state, agent, context, startBrowser } = await setUp(t);
  let page = await play(link);
  await press(page, ".");
  // A browser that is running would go on using the room that it was last granted.
  await startBrowser();
  const devtools = await context().newCDPSession(context().pages()[0]);
  const origin = new URL(url).origin;
  const keyed = (count) => agent(flags, times(count, "wait")).hash;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  page = await play();
  await press(page, ".");
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await photograph(page, "storage_full");
  assert.equal((await state(page, "Download the run")).hash, keyed(2));

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await press(page, ".");
  await page.getByText("storage is full").waitFor({ state: "hidden" });
  await reload(page);
  assert.equal((await state(page)).hash, keyed(3));
});

test("refused storage is reported, and a run can still be played and moved", async (t) => {
  const { play, state, download, agent, context } = await setUp(t);
  await context().addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  const page = await play(link);
  await page.getByRole("alert").getByText("refuses to store").waitFor();
  await press(page, ".", ".");
  const file = await download(page, "Download the run");
  await reload(page);
  await choose(page, [file]);
  await page.getByText("Added: Fighter").waitFor();
  await press(page, ".");
  assert.equal((await state(page)).hash, agent(flags, times(3, "wait")).hash);
});

test("a run goes from Linux to the browser and back, with its recording", async (t) => {
  const { play, download, native, agent, scratch } = await setUp(t);
  const [save, recording] = ["run.json", "run.rec"].map((name) => path.join(scratch, name));
  const moves = [...times(700, "bot"), { do: "wait" }];
  agent([...flags, "--save", save, "--record", recording], moves.slice(0, -1));

  const page = await play();
  await choose(page, [save, recording]);
  await page.getByText("Added: Fighter").waitFor();
  await press(page, ".");
  await reload(page);
  await page.getByRole("button", { name: "Runs" }).click();
  await photograph(page, "runs");
  const files = [await download(page, /^Save of/), await download(page, /^Recording of/)];
  assert.match(native(["replay", "--verify", files[1]]), /Verified: 701 moves/);
  assert.match(native(["save", "import", ...files]), /Added: Fighter/);
  const [exported] = native(["save", "export", "out"]).split("\n");
  assert.equal(agent(["--save", exported]).hash, agent(flags, moves).hash);

  await page.getByRole("button", { name: "Close" }).click();
  await choose(page, [save]);
  await page.getByText("further on here").waitFor();
});

test("a recording is watched, a released save opens, and a bad file harms nothing", async (t) => {
  const { play, scratch } = await setUp(t);
  const released = path.join(import.meta.dirname, "../release/0.1.0");
  const page = await play(`${link}&reader`);
  const bad = path.join(scratch, "<b>bad.json");
  fs.writeFileSync(bad, '{"emberdeep_save": 1, "checks');
  await choose(page, [bad]);
  await page.getByText("Not opened: <b>bad.json: the save is damaged").waitFor();

  await choose(page, [path.join(released, "saves/act2.cbor")]);
  await page.getByText("Added:").waitFor();
  await choose(page, [path.join(released, "recordings/mage.rec")]);
  await page.getByRole("log").getByText("Move 0 of 703").waitFor();
  await page.getByRole("button", { name: "Runs" }).click();
  assert.equal(await page.getByRole("listitem").count(), 2);
});

test("a death is kept, and neither a reload nor an old file undoes it", async (t) => {
  const { play, agent, native, download, scratch } = await setUp(t);
  const [scenario, save] = ["doom.toml", "doom.json"].map((name) => path.join(scratch, name));
  fs.writeFileSync(
    scenario,
    "map = '@T'\nhero = { hp = 1 }\nmonster = [{ mark = 'T', kind = 'troll', state = 'hunting' }]",
  );
  agent(["--seed", "1", "--rules", "brawl", "--scenario", scenario, "--save", save]);
  const page = await play("?reader");
  await choose(page, [save]);
  await page.getByText("Added:").waitFor();
  for (let tries = 0; (await page.getByText("killed by").count()) === 0; ++tries) {
    assert.ok(tries < 20, "the hero did not die");
    await page.keyboard.type("wait\nyes\n");
  }
  await reload(page);
  await choose(page, [save]);
  await page.getByText("this run has already ended here").waitFor();
  assert.match(native(["replay", "--verify", await download(page)]), /Verified/);
});

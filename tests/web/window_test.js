import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { choose, photograph, press, setUp } from "./harness.js";

const link = "?seed=7&class=fighter";

test("the canvas follows the page's size and pixel density", async (t) => {
  const { play, context } = await setUp(t, { deviceScaleFactor: 2 });
  const page = await play(link);
  const fits = (width, density) =>
    page.waitForFunction(
      ([width, density]) => {
        const canvas = document.querySelector("canvas");
        const box = canvas.getBoundingClientRect();
        const fills = box.width === width && Math.abs(box.bottom - innerHeight) < 1;
        const isSharp = Math.abs(canvas.height - box.height * density) <= density;
        return fills && isSharp && canvas.width === width * density;
      },
      [width, density],
    );
  await fits(1100, 2);
  await page.setViewportSize({ width: 800, height: 500 });
  await fits(800, 2);
  const devtools = await context().newCDPSession(page);
  const phone = { width: 390, height: 760, deviceScaleFactor: 3, mobile: true };
  await devtools.send("Emulation.setDeviceMetricsOverride", phone);
  await fits(390, 3);
});

test("a phone goes from the title to floor 2 by touch alone", async (t) => {
  const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };
  const { play, state, agent, scratch } = await setUp(t, { ...phone, isMobile: true });
  const page = await play();
  const buttons = () => page.evaluate(() => document.querySelector("canvas").buttons());
  const tap = async ({ x, y }) => {
    const box = await page.locator("canvas").boundingBox();
    await page.touchscreen.tap(box.x + x / 2, box.y + y / 2);
    await page.waitForTimeout(450);
  };
  const tapFirstOf = async (...names) => {
    const shown = await buttons();
    const button = names.map((name) => shown.find((one) => one.name === name)).find(Boolean);
    assert.ok(button, `none of ${names} is among ${shown.map((one) => one.name)}`);
    await tap(button);
  };
  await photograph(page, "phone_title");
  for (const name of ["Details", "Begin from a seed", "7", "Go"]) await tapFirstOf(name);
  await photograph(page, "phone");

  assert.equal(String((await state(page)).seed), "7");

  // On a drawn floor, the way down does not depend on the luck of a seed.
  const [scenario, save] = ["floor.toml", "floor.json"].map((name) => path.join(scratch, name));
  const rows = ["#############", "#...#...#...#", "#.@.+...+.r>#", "#############"];
  const rat = "[[monster]]\nmark = 'r'\nkind = 'rat'\nhp = 1\n";
  fs.writeFileSync(scenario, `map = '''\n${rows.join("\n")}\n'''\n[hero]\nhp = 200\n${rat}`);
  agent(["--seed", "1", "--scenario", scenario, "--save", save], [{ do: "wait" }]);
  await choose(page, save);
  await page.waitForTimeout(1000);
  for (const name of ["Menu", "Quit", "Continue"]) await tapFirstOf(name);
  let now = await state(page);
  for (let taps = 0; now.depth === 1; ++taps, now = await state(page)) {
    assert.ok(taps < 30, `it got no further than turn ${now.turn}`);
    await tapFirstOf("Descend", now.monsters.length > 0 ? "Fight" : "To stairs", "Explore");
  }
  await photograph(page, "phone_boons");
  await tap((await buttons())[1]);
  await tapFirstOf("Take it");
  assert.equal((await state(page)).hero.boons.length, 1);
});

test("it is drawn even with no WebGL", async (t) => {
  const { play, context } = await setUp(t);
  await context().addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
  const page = await play(link);
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 200;
  });
});

test("sound starts on the first input, and not before", async (t) => {
  const { play, context } = await setUp(t);
  await context().addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (destination) {
      window.audio = this.context;
      window.meter ??= this.context.createAnalyser();
      connect.call(this, window.meter);
      return connect.call(this, destination);
    };
  });
  const page = await play(link);
  assert.equal(await page.evaluate(() => window.audio), undefined);
  await press(page, ".");
  await page.waitForFunction(() => window.audio?.state === "running");
  const heard = page.waitForFunction(() => {
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.001);
  });
  await press(page, "F8", "F7", "F8", "F7");
  await heard;
});

test("it draws after a key, and not at rest", async (t) => {
  const { play, context } = await setUp(t);
  await context().addInitScript(() => {
    const draw = WebGLRenderingContext.prototype.drawArrays;
    window.draws = 0;
    WebGLRenderingContext.prototype.drawArrays = function (...words) {
      ++window.draws;
      draw.apply(this, words);
    };
  });
  const page = await play(link);
  const drawsInASecond = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const draws = window.draws;
      window.draws = 0;
      return draws;
    });
  // Flames flicker for 20 seconds after the last input.
  for (let tries = 0; (await drawsInASecond()) > 0; ++tries)
    assert.ok(tries < 40, "it never rests");
  await press(page, "i");
  await page.waitForFunction(() => window.draws > 0);
});

test("keys work in any layout, and the browser keeps its own", async (t) => {
  const { play, state, agent } = await setUp(t);
  const page = await play(link);
  const takes = async (event) => {
    await page.waitForTimeout(400);
    return page.evaluate((event) => {
      const key = new KeyboardEvent("keydown", { ...event, bubbles: true, cancelable: true });
      return !document.activeElement.dispatchEvent(key);
    }, event);
  };
  assert.ok(await takes({ key: ".", code: "Comma", shiftKey: true })); // French.
  assert.ok(await takes({ key: "ю", code: "Period" })); // Russian.
  assert.ok(await takes({ key: "P", code: "KeyP", modifierCapsLock: true }));
  assert.ok(await takes({ key: "5", code: "Numpad5" }));
  const moves = ["wait", "wait", "guard", "wait"].map((action) => ({ do: action }));
  assert.equal((await state(page)).hash, agent(["--seed", "7"], moves).hash);

  assert.ok(!(await takes({ key: "r", code: "KeyR", ctrlKey: true })));
  assert.ok(!(await takes({ key: "F12", code: "F12" })));
  await page.keyboard.press("Shift+Tab");
  assert.equal(await page.locator(":focus").textContent(), "Runs");
});

test("quitting goes to the title, where a seed can be pasted", async (t) => {
  const { play, state, agent } = await setUp(t);
  const page = await play(link);
  await press(page, "q", "Tab", "s", "Z");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "oë");
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
    document.activeElement.dispatchEvent(paste);
  });
  await press(page, "Enter");
  assert.equal((await state(page)).hash, agent(["--seed", "Zoë"]).hash);
});

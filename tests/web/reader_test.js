import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { photograph, reload, setUp, times } from "./harness.js";

async function type(page, line) {
  await page.getByLabel("Command").fill(line);
  await page.keyboard.press("Enter");
}

const spoken = (page) => page.locator("#log p:not([aria-hidden])").allTextContents();

test("the reader page says what --reader says, and keeps the run", async (t) => {
  const { play, native, state, agent } = await setUp(t);
  const page = await play("?reader&seed=7&class=rogue");
  assert.equal(await page.getByRole("log").getAttribute("aria-live"), "polite");
  assert.equal(await page.locator(":focus").getAttribute("id"), "command");
  const lines = ["wait", "look", "pack", "wait", "nonsense"];
  for (const line of lines) await type(page, line);
  const wanted = native(["--reader", "--seed", "7", "--class", "rogue"], `${lines.join("\n")}\n`);
  // Only a person is told of the empty line.
  const got = (await spoken(page)).filter((line) => !line.startsWith("An empty line repeats"));
  assert.deepEqual(got, wanted.trim().split("\n"));
  await photograph(page, "reader");

  await type(page, "wait");
  await type(page, "");
  await reload(page);
  await page.getByText("Welcome back").waitFor();
  assert.ok(!(await spoken(page)).join().includes("did not close properly"));
  const hash = agent(["--seed", "7", "--class", "rogue"], times(4, "wait")).hash;
  assert.equal((await state(page)).hash, hash);
});

test("a name and a typed line stay text", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await (await setUp(t)).play(`?reader&class=mage&name=${encodeURIComponent(name)}`);
  await type(page, name);
  await type(page, "quit");
  await page.getByText(`Continue: ${name} the mage`).waitFor();
  await page.getByRole("button", { name: "Runs" }).click();
  await page.getByRole("listitem").getByText(name).waitFor();
  assert.equal(await page.locator("img").count(), 1);
});

test("axe finds no fault of accessibility in either page", async (t) => {
  const { play } = await setUp(t);
  for (const query of ["?reader&class=mage", ""]) {
    const page = await play(query);
    await page.evaluate(axe.source);
    const faults = () => page.evaluate(async () => (await window.axe.run()).violations);
    assert.deepEqual(await faults(), []);
    await page.getByRole("button", { name: "Runs" }).click();
    assert.deepEqual(await faults(), []);
    await page.close();
  }
});

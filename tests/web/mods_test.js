import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { choose, photograph, press, reload, root, setUp } from "./harness.js";

function zipOf(example, scratch) {
  const file = path.join(scratch, `${example}.zip`);
  const words = ["-E", "tar", "cf", file, "--format=zip", example];
  execFileSync("cmake", words, { cwd: path.join(root, "examples") });
  return file;
}

test("a mod is installed from its zip, turned off and on, and found by its run", async (t) => {
  const { play, download, native, scratch } = await setUp(t);
  const page = await play();
  const bad = path.join(scratch, "bad.zip");
  fs.writeFileSync(bad, "PK\x03\x04");
  await choose(page, [bad]);
  await page.getByText("Not installed: bad.zip").waitFor();

  const zip = zipOf("undertow", scratch);
  await choose(page, [zip]);
  await page.getByText("Installed Undertow").waitFor();
  native(["mod", "install", zip]);
  const newRun = async () => {
    await press(page, "Escape", "Enter", ".");
    return native(["save", "check", await download(page)]);
  };
  await press(page, "Shift+M");
  await photograph(page, "mods");
  await press(page, "1", "1");
  assert.match(await newRun(), /with the mod Undertow/);

  await press(page, "q", "Shift+M", "1");
  await reload(page);
  await press(page, ".");
  assert.match(native(["save", "check", await download(page)]), /turn 2.*with the mod Undertow/);
  await press(page, "q");
  assert.doesNotMatch(await newRun(), /with the mod/);
});

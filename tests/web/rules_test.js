import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./harness.js";

test("40 bot runs give the native hashes", async (t) => {
  const { native, play } = await setUp(t);
  const wanted = native(["simulate", "--class", "all", "--seeds", "1..10", "--json"]);
  const runs = wanted.trim().split("\n").map(JSON.parse);
  assert.equal(runs.length, 40);
  assert.ok(runs.some((run) => run.outcome === "won"));

  const page = await play("?reader");
  const got = await page.evaluate(async (runs) => {
    const wasmBinary = await (await fetch("emberdeep.wasm")).arrayBuffer();
    const module = await (await import("./emberdeep.js")).default({ wasmBinary });
    return runs.map((run) => module.simulate(String(run.seed), run.class)).join("");
  }, runs);
  assert.equal(got, wanted);
});

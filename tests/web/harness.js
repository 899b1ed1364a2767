// The built site in Chromium, with the Linux build as the judge of what it should hold.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

export const root = path.resolve(import.meta.dirname, "../..");
export const site = path.join(root, "build/web/site");

// The plainest of servers: in a folder, with no headers but the types that every server knows.
async function serve(files) {
  const folder = "/some%20folder/game/";
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.startsWith(folder) ? pathname.slice(folder.length) || "index.html" : "";
    const bytes = files.get(name);
    const type = name.endsWith(".svg") ? "image/svg+xml" : types[path.extname(name)];
    response.writeHead(bytes ? 200 : 404, { "content-type": type ?? "application/octet-stream" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}${folder}` };
}

/** A server, a browser with an empty profile, and a scratch folder, until the test ends. */
export async function setUp(test, options = {}) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "emberdeep-"));
  const files = new Map(
    fs.readdirSync(site).map((name) => [name, fs.readFileSync(path.join(site, name))]),
  );
  const { server, url } = await serve(files);
  const errors = [];
  let context;

  async function startBrowser() {
    await context?.close();
    context = await chromium.launchPersistentContext(path.join(scratch, "profile"), {
      executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
      // The second name is for a page that is not on this machine, as far as the browser knows.
      args: ["--disable-quic", "--host-resolver-rules=MAP game.test 127.0.0.1"],
      viewport: { width: 1100, height: 720 },
      ...options,
    });
    context.setDefaultTimeout(30_000);
    context.on("weberror", (event) => errors.push(String(event.error())));
    context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    return context;
  }

  function stopServer() {
    server.close();
    server.closeAllConnections();
  }

  test.after(async () => {
    await context.close();
    stopServer();
    fs.rmSync(scratch, { recursive: true });
    assert.deepEqual(errors, [], "the console has errors");
  });

  function native(words, input = "") {
    return execFileSync(path.join(root, "build/release/emberdeep"), words, {
      input,
      cwd: scratch,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      env: { ...process.env, EMBERDEEP_HOME: path.join(scratch, "home") },
    });
  }

  /** The observation after those requests. */
  function agent(words, requests = []) {
    const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
    return JSON.parse(
      native(["agent", ...words], input)
        .trim()
        .split("\n")
        .at(-1),
    );
  }

  async function open(query = "", base = url) {
    const page = await context.newPage();
    await page.goto(base + query);
    return page;
  }

  async function download(page, name = "Download") {
    const started = page.waitForEvent("download");
    await page.getByRole("button", { name, exact: true }).click();
    const file = path.join(scratch, (await started).suggestedFilename());
    await (await started).saveAs(file);
    return file;
  }

  await startBrowser();
  return {
    ...{ url, files, scratch, errors, startBrowser, stopServer, native, agent, open, download },
    context: () => context,
    play: async (query, base) => ready(await open(query, base)),
    /** What Linux makes of the run that the page is playing. */
    state: async (page, name) => agent(["--save", await download(page, name)]),
  };
}

export async function ready(page) {
  await page.waitForFunction(() => {
    const cover = document.querySelector("#cover");
    if (/cannot start|has stopped/.test(cover.textContent)) throw new Error(cover.textContent);
    return cover.hidden;
  });
  return page;
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

// The game drops keys that come straight after bad news, as typed ahead.
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.waitForTimeout(400);
    await page.keyboard.press(key);
  }
}

export async function choose(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open" }).click();
  await (await chooser).setFiles(files);
}

/** Keeps a picture in build/web/screenshots, to be looked at, and returns it. */
export async function photograph(page, name) {
  await page.waitForTimeout(500);
  return page.screenshot({ path: path.join(root, `build/web/screenshots/${name}.png`) });
}

export const times = (count, action) => Array(count).fill({ do: action });

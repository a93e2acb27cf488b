// Times the page in a real browser: its start, and a drag and a pan at 100 bases a side.
// The arguments are the command that runs Acies, which is ../acies without them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Page } from "playwright-core";

const FRAMES = 300;

const percentile = (times: number[], share: number) =>
  (times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)] ?? Number.NaN).toFixed(1);

/** Presses at a point and circles round it with a move in every frame, as a hand does. Gives each frame's length. */
async function circle(page: Page, x: number, y: number, lift: number): Promise<number[]> {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - lift);
  // The moves are made within the page, since the driver's own would each take longer than a frame.
  const frames = await page.evaluate(
    async ([x, y, count]) => {
      const stage = document.querySelector(".stage");
      const stamps: number[] = [];
      performance.clearResourceTimings();
      performance.setResourceTimingBufferSize(2 * count);
      for (let i = 0; i <= count; i++) {
        stamps.push(await new Promise(requestAnimationFrame));
        const at = {
          clientX: x + 25 * Math.sin(i / 10),
          clientY: y + 15 * Math.cos(i / 10),
          bubbles: true,
          view: window,
        };
        stage?.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1 }));
        stage?.dispatchEvent(new MouseEvent("mousemove", at));
      }
      return stamps.slice(1).map((stamp, i) => stamp - (stamps[i] ?? stamp));
    },
    [x, y - lift, FRAMES] as const,
  );
  await page.keyboard.press("Escape");
  await page.mouse.up();
  return frames;
}

function report(what: string, frames: number[]): void {
  const rate = (1000 * frames.length) / frames.reduce((sum, frame) => sum + frame);
  console.log(`${what}: ${rate.toFixed(1)} frames a second; 95% of frames within ${percentile(frames, 0.95)} ms`);
}

async function reachMoves(page: Page): Promise<void> {
  await page.locator("[data-scenario=bench-100]").click();
  await page.getByRole("button", { name: "Take the field" }).click();
  const idle = page.locator(".game[aria-busy=false]");
  await idle.waitFor();
  while ((await page.locator(".orders h2").textContent()) !== "Move") {
    await page.locator(".offer.primary, .amount button").first().click();
    await idle.waitFor();
  }
  await page.keyboard.press("f");
}

async function handle(page: Page): Promise<void> {
  const base = await page.locator(".piece[data-ready=true]").nth(2).boundingBox();
  if (!base) throw new Error("No base can be dragged");
  for (const pass of ["first", "second"]) {
    report(`Dragging, ${pass} time`, await circle(page, base.x + base.width / 2, base.y + base.height / 2, 25));
    const previews = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name, duration }) => (name.endsWith("/preview") ? [duration] : [])),
    );
    console.log(
      `  ${previews.length} previews: median ${percentile(previews, 0.5)} ms, 95% within ${percentile(previews, 0.95)} ms`,
    );
  }
  report("Panning", await circle(page, 550, 120, 25));
}

const [command = "../acies", ...options] = process.argv.slice(2);
const data = await mkdtemp(join(tmpdir(), "acies-bench"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const started = performance.now();
const server = spawn(command, [...options, "serve", "--port", "0", "--no-open", "--data", data], {
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const [line] = await once(createInterface(server.stdout), "line");
  const listening = performance.now() - started;
  await page.goto(line.replace("Acies is at ", ""), { waitUntil: "commit" });
  await page.locator(".battle").first().waitFor();
  console.log(
    `Start: listening after ${listening.toFixed(0)} ms, battles to pick after ${(performance.now() - started).toFixed(0)} ms`,
  );
  await reachMoves(page);
  await handle(page);
} finally {
  await browser.close();
  server.kill();
  await once(server, "exit");
  await rm(data, { recursive: true });
}

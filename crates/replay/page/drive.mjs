// Drives pages in headless Chromium. crates/runner/tests/programs/page.rs makes them and runs this:
// node drive.mjs BROWSER FOLDER

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, folder] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });

/**
 * Opens a page on a phone-sized screen, and fails on any error or request.
 * @param {string} name
 * @param {(page: import("playwright-core").Page) => Promise<void>} drive
 */
async function visit(name, drive) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 }, offline: true });
  const url = pathToFileURL(join(folder, name)).href;
  /** @type {string[]} */
  const troubles = [];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  await page.goto(url);
  await page.waitForSelector(".heading h2");
  await drive(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it fits a phone");
  assert.deepEqual(troubles, []);
  await page.close();
}

/** @type {(page: import("playwright-core").Page, selector: string) => Promise<string>} */
const text = async (page, selector) => (await page.locator(selector).allTextContents()).join("|");

/** @type {(page: import("playwright-core").Page) => Promise<string>} */
const picture = (page) =>
  page
    .locator(".scroller canvas")
    .first()
    .evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());

try {
  await visit("small.html", async (page) => {
    const start = await picture(page);
    await page.keyboard.press("ArrowRight");
    await page.click("#next");
    assert.equal(await text(page, ".heading h2"), "swim");
    assert.notEqual(await picture(page), start);

    await page.locator("#slider").fill("3");
    assert.equal(await text(page, ".caption li"), "size 4 eats size 1 at (1,2)");
    const board = await page.locator(".scroller canvas").boundingBox();
    assert.ok(board);
    await page.mouse.click(board.x + board.width - 20, board.y + board.height / 2 + 12);
    assert.match(await text(page, ".reading"), /^\(1,2\) 4→2 /);

    await page.keyboard.press("Shift+ArrowRight");
    assert.equal(await page.inputValue("#turn"), "2");
    await page.keyboard.press("Home");
    assert.equal(await picture(page), start);
    await page.click("#theme");
    assert.notEqual(await picture(page), start);

    await page.selectOption("#speed", "70");
    await page.click("#play");
    await page.waitForSelector("#play[aria-pressed=false]");
    assert.equal(await page.inputValue("#slider"), "6");
    assert.equal(await text(page, ".gauge"), "total 4|sharks 0");
  });

  await visit("mistake.html", async (page) => {
    assert.equal(await text(page, ".heading h2"), "right: eat|last-arrival-wins: eat");
    assert.match(await text(page, ".caption .differs"), /size 4 eats size 1.*size 1 eats size 4/);
  });

  await visit("heavy.html", async (page) => {
    await page.keyboard.press("End");
    assert.equal(await text(page, ".gauge:last-child"), "sharks 9900");
    const fitted = await picture(page);
    await page.click("#zoom-in");
    assert.notEqual(await picture(page), fitted);
  });

  await visit("check.html", async (page) => {
    assert.match(await text(page, "pre"), /<img src=x><\/script>/);
    assert.equal(await page.locator("img").count(), 0);
  });
} finally {
  await browser.close();
}

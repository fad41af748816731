import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, deliver, diagnosis, LEAF, test } from "./support";

test("a dropped folder is diagnosed, with its bad files named and its other files passed over", async ({
  page,
}, info) => {
  const folder = info.outputPath("field");
  mkdirSync(`${folder}/row 1`, { recursive: true });
  cpSync(LEAF, `${folder}/row 1/leaf.png`);
  cpSync(LEAF, `${folder}/._leaf.png`);
  writeFileSync(`${folder}/broken.jpg`, "not a photo");
  writeFileSync(`${folder}/notes.txt`, "words");
  await page.goto("/#/survey");
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 600,
      y: 250,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  }
  await expect(page.getByText(/^2 of 2 photos done; \d other files? passed over/)).toBeVisible();
  await expect(page.locator("tbody tr")).toHaveText([/field\/row 1\/leaf.png.*No plant/s, /broken.jpg.*not an image/s]);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByLabel("Choose a folder").setInputFiles(`${folder}/row 1`);
  await expect(page.getByLabel("Photos done")).toHaveAttribute("max", "1");
});

test("doubtful photos come first, a busy or lost server loses none, and no cell is a formula", async ({ page }) => {
  const replies = [
    { json: diagnosis("diagnosed", 0.9) },
    { status: 429, headers: { "Retry-After": "1" }, json: {} },
    { json: diagnosis("uncertain", 0.5) },
    { status: 503, json: { error: { message: "It is down." } } },
  ];
  await page.route("**/api/diagnoses", (route) =>
    route.fulfill(replies.shift() ?? { json: diagnosis("diagnosed", 0.99, "Healthy") }),
  );
  await page.goto("/#/survey");
  await deliver(page, "drop", ["=1+1.png", "@a.png", "b;-2.png", 'c".png']);
  await expect(page.getByText("It is down.")).toBeVisible();
  await button(page, "Go on").click();
  await expect(page.getByLabel("Photos done")).toHaveAttribute("value", "4");
  await expect(page.locator("tbody .badge")).toHaveText(["Uncertain", "Firm", "Firm", "Firm"]);
  await expect(page.locator(".bar")).toHaveText([
    "Healthy Tomato2 · 50%",
    "Tomato Early Blight1 · 25%",
    "Not firm: review these1 · 25%",
  ]);
  await button(page, "Confidence").click();
  await page.getByRole("button", { name: "Confidence" }).click();
  await expect(page.locator("tbody td:last-child")).toHaveText(["99%", "99%", "90%", "50%"]);
  const download = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  const lines = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\r\n");
  expect(lines.map((line) => line.split(",")[0]).sort()).toEqual([
    `"'=1+1.png"`,
    `"'@a.png"`,
    `"b;'-2.png"`,
    `"c"".png"`,
    '"file"',
  ]);
});

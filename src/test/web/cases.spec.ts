import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ask, button, diagnosis, LEAF, seeing, storedCase, test } from "./support";

test("a case is confirmed, corrected, described, found, exported, printed and deleted", async ({ page }) => {
  await seeing(page, diagnosis("diagnosed", 0.97));
  await page.goto("/");
  await ask(page, "What is this?", LEAF);
  await button(page, "Confirm").click();
  await expect(page.locator(".verdict")).toContainText("You confirmed Tomato Early Blight");
  await button(page, "Undo").click();
  await button(page, "Correct").click();
  await page.getByLabel("Crop").fill("apples");
  await page.getByLabel("Condition").fill("scab");
  await button(page, "Save correction").click();
  await expect(page.locator(".verdict")).toContainText("Apple Scab");
  await expect(await ask(page, "How do I control it?")).toContainText(/scab.*fallen leaves/is);
  const [photo] = (await storedCase(page)).turns[0].photos;

  await page.getByRole("link", { name: "Report" }).click();
  await button(page, "Edit").click();
  await page.getByLabel("Name", { exact: true }).fill("North <b>block</b>");
  await page.getByLabel("Cultivar").fill("Zebrawood");
  await page.getByLabel("Planting date").fill("2026-03-14");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("North <b>block</b>");

  await page.getByRole("navigation").getByRole("link", { name: "Cases" }).click();
  await page.getByRole("searchbox").fill("zebra");
  await expect(page.getByText("1 case", { exact: true })).toBeVisible();
  await expect(page.locator(".list img")).toHaveJSProperty("naturalWidth", 240);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: /for training/ }).click();
  expect(readFileSync(await (await download).path(), "latin1")).toContain(`Apple,Scab/${photo}.jpg`);

  await page.getByRole("link", { name: /North/ }).click();
  await page.emulateMedia({ media: "print" });
  for (const shown of [".photos img", ".diagnosis", ".answer", ".sources", "dl"])
    await expect(page.locator(shown).first()).toBeVisible();
  await expect(page.locator("header:visible, button:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cases");
  expect((await page.request.get(`/api/photos/${photo}`)).status()).toBe(404);
});

test("a stored case is continued", async ({ page }) => {
  await page.goto("/");
  await ask(page, "How does apple scab spread?");
  await page.goto("/#/cases");
  await page.locator(".list a").first().click();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page.locator(".chat .turn")).toHaveCount(1);
  await expect(await ask(page, "How do I control it?")).toContainText("fallen leaves");
});

test("a server with accounts is entered by token or by link, and left", async ({ page }) => {
  const { LOCKED_SERVER, TOKEN } = process.env;
  await page.goto(LOCKED_SERVER);
  await page.getByLabel("Token").fill("foliar-wrong");
  await button(page, "Sign in").click();
  await expect(page.getByRole("alert")).toContainText("not valid");
  await page.getByLabel("Token").fill(TOKEN);
  await button(page, "Sign in").click();
  await expect(await ask(page, "Hello")).toContainText("I am Foliar");
  await button(page, "Set region").click();
  await button(page, "Sign out").click();
  await expect(page).toHaveURL(/signin/);
  await page.goto(`${LOCKED_SERVER}/signin.html#${TOKEN}`);
  await expect(page.getByLabel("Your question")).toBeVisible();
  expect(await page.evaluate(() => location.href + document.cookie)).not.toContain(TOKEN);
});

import { expect } from "@playwright/test";
import { button, test } from "./support";

test("the library is browsed and searched, and says what is recognised in photos", async ({ page }) => {
  await page.goto("/#/library");
  await expect(page.getByRole("link", { name: /Herbicide Drift/ })).toContainText("Knowledge only");
  await button(page, "Seen in photos").click();
  await expect(page.getByText("Knowledge only")).toHaveCount(0);
  await button(page, "Pesticides").click();
  await page.getByRole("link", { name: "Mancozeb" }).click();
  await expect(page.getByRole("main")).toContainText(/not approved in the EU/);
  await page.goBack();
  await page.getByRole("searchbox").fill("maize");
  await expect(page.locator(".list a").first()).toHaveText("Corn");
  await page.getByRole("searchbox").fill("tomato early");
  await page.getByRole("link", { name: /^Tomato Early Blight/ }).click();
  await expect(page.getByText(/first in \d+ of \d+ validation photos/)).toBeVisible();

  await page.getByRole("link", { name: "Compare with Septoria Leaf Spot" }).click();
  await expect(page.getByRole("heading", { name: "To tell them apart" })).toBeVisible();
  await page.goBack();
  await page.locator(".graph").getByRole("link", { name: "Tomato", exact: true }).locator("text").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tomato");
});

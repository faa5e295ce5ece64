import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { readCatalogue } from "../../tools/catalogue.mjs";
import { button, dist, examples, expect, radio, test, visit } from "./pincer";

/** Looks English up in that language's file. */
function wordsOf(file: string) {
  const { translations } = readCatalogue(readFileSync(join(dist, `../assets/translations/${file}.po`)));
  return (english: string, context = "") =>
    translations.find((one) => one.id === english && one.context === context).forms[0];
}
const sport = "Will they enjoy sport?";
const picker = (page: Page) => page.getByRole("banner").getByRole("button").first();

function fetchedLanguages(page: Page) {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/language-.*\.json/) ?? [])));
  return fetched;
}

for (const [locale, file] of [
  ["zh-CN", "zh_Hans"],
  ["es-MX", "es"],
  ["fr-CA", "fr"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });
    const say = wordsOf(file);

    test("the page follows it, fetches that language alone, and opens the shelf and the lessons", async ({
      page,
      site,
    }) => {
      const fetched = fetchedLanguages(page);
      await visit(page, site);
      await expect(picker(page)).toContainText(say(sport, sport));
      await expect(page.locator("html")).toHaveAttribute("lang", file.replace("_", "-"));
      expect(fetched).toEqual([`language-${file.replace("_", "-")}.json`]);
      await picker(page).click();
      expect(await page.getByRole("menuitemradio").count()).toBeGreaterThan(15);
      await page.keyboard.press("Escape");
      for (const lesson of ["Learn the idea", "Near and far misses"]) {
        await button(page, say("More")).click();
        await page.getByRole("menuitem", { name: say(lesson) }).click();
        await button(page, say("Go to the workbench")).click();
      }
    });

    test("Check reads the language's own words", async ({ page, site }) => {
      await visit(page, site);
      await button(page, say("More")).click();
      await page.getByRole("menuitem", { name: say("Check my answer") }).click();
      const written = say("{attribute} is {value}")
        .replace("{attribute}", say("Sky", sport))
        .replace("{value}", say("Sunny", sport));
      await page.getByRole("textbox").first().fill(written);
      await expect(
        page
          .getByText(`⟨${say("Sunny", sport)}, ?, ?, ?, ?, ?⟩`)
          .and(page.locator("p, span, h3"))
          .first(),
      ).toBeVisible();
    });
  });
}

test("the menu changes the language at once, keeps the user's work and names, and is remembered", async ({
  page,
  site,
}) => {
  const say = wordsOf("fr");
  await visit(page, site);
  await page.keyboard.press("y");
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Language" }).click();
  await expect(page.getByRole("dialog")).toContainText("made by a language model");
  await radio(page, "Français").click();
  await expect(page.getByRole("dialog", { name: say("Language") })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(picker(page)).toContainText(sport);
  await page.reload();
  await expect(button(page, say("Share link"))).toBeVisible();
  await button(page, say("More")).click();
  await page.getByRole("menuitem", { name: say("Language", "menu") }).click();
  await radio(page, "English").click();
  await page.keyboard.press("Escape");
  await expect(examples(page)).toHaveCount(5);
});

test("a link can fix the language, and the single file has it without fetching", async ({ page }) => {
  const fetched = fetchedLanguages(page);
  const table = encodeURIComponent("Sky,Play\nSunny,yes\nRainy,no");
  await page.goto(`${pathToFileURL(join(dist, "pincer.html"))}#table=${table}&language=es&end`);
  await expect(button(page, wordsOf("es")("Share link"))).toBeVisible();
  await expect(page.getByText("Sunny").first()).toBeVisible();
  expect(fetched).toEqual([]);
});

test("a language that cannot be fetched leaves the page in English", async ({ browser, site }) => {
  const page = await browser.newPage({ locale: "es" });
  await page.route("**/language-es.json?*", (route) => route.fulfill({ status: 404 }));
  await page.goto(site);
  await expect(button(page, "Share link")).toBeVisible();
  await page.close();
});

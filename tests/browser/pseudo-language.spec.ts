import type { Page } from "@playwright/test";
import { readCatalogue } from "../../tools/catalogue.mjs";
import { projectFiles } from "../../tools/format.mjs";
import { messageTemplate } from "../../tools/message-template.mjs";
import { pseudoLanguage } from "../../tools/pseudo-language.mjs";
import { root } from "../../tools/run.mjs";
import { expect, linkTo, test } from "./pincer";

// Every message is accented, bracketed and 40% longer, and the problems' own names are Greek. So a word in plain
// Latin letters is one that the catalogue missed.
const sources = projectFiles("src/*.cpp", "src/*.h", "web/*.ts");
const catalogue = readCatalogue(
  pseudoLanguage(messageTemplate(root, sources, projectFiles("assets/worksheets/*.json"))),
);
// These are names, a unit, the sample of a notation, a test file's name, and the words that the platform puts in lists.
const names = ["Pincer", "English", "ms", "Sky", "Sunny", "problem", "et", "ou"];
test.use({ locale: "fr" });

const fitting = {
  title: "τ",
  attributes: [
    { name: "α", values: [{ name: "ζ", values: ["β", "γ"] }, "δ"] },
    { name: "ε", values: [{ name: "η", values: ["θ", "ι"] }, "κ"] },
    { name: "λ", ordered: true, values: [1, 2] },
  ],
  examples: [
    { values: ["β", "θ", 1], positive: true },
    { values: ["δ", "κ", 1], positive: false },
    { values: ["γ", "θ", 1], positive: true },
  ],
};
const collapsed = {
  ...fitting,
  examples: [
    ...fitting.examples,
    { values: ["δ", "ι", 2], positive: true },
    { values: ["γ", "θ", 2], positive: false },
  ],
};
const wide = [
  Array.from({ length: 17 }, (_, at) => `π${at}`),
  [...Array(16).fill("β"), "+"],
  [...Array(16).fill("γ"), "-"],
];

/** A pattern for the start of a message in the pseudo-language, as far as its first argument. */
function worded(english: string) {
  const { forms } = catalogue.translations.find(({ id, plural }) => id === english || plural === english);
  const start = forms.at(-1).split("{")[0];
  return new RegExp(`^${start.replace(/[^\p{L} ]/gu, ".")}`);
}

const click = (page: Page, role: Parameters<Page["getByRole"]>[0], english: string) =>
  page
    .getByRole(role, { name: worded(english) })
    .first()
    .click();

async function open(page: Page, address: string) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.getByRole("main").waitFor();
}

/** What is on screen in English, and the messages that were cut short. */
async function faults(page: Page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 100)));
  return page.evaluate((names) => {
    const found: string[] = [];
    for (const element of document.querySelectorAll<HTMLElement>("#overlay *")) {
      const own = element.children.length || element.matches("input, textarea") ? "" : element.textContent;
      for (const text of [
        own,
        ...["aria-label", "aria-description", "aria-valuetext", "title", "placeholder"].map((name) =>
          element.getAttribute(name),
        ),
      ]) {
        const words = (text ?? "").match(/(?<![\p{L}])[A-Za-z]{2,}(?![\p{L}])/gu) ?? [];
        if (words.some((word) => !names.includes(word))) found.push(`English: ${text}`);
      }
      // A problem's title may be of any length.
      const isTitle = element === document.querySelector("header button");
      if ("cut" in element.dataset && !isTitle && /\p{Script=Latin}{3}/u.test(own)) found.push(`Cut: ${own}`);
    }
    return found;
  }, names);
}

for (const [width, height] of [
  [1280, 800],
  [390, 720],
]) {
  test(`in a pseudo-language, no text is missed or clipped at ${width}×${height}`, async ({ page, site }) => {
    test.slow();
    await page.route("**/language-fr.json?*", (route) => route.fulfill({ json: { ...catalogue, language: "fr" } }));
    // Without WebGL, even what is only decoration is an element.
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
      };
    });
    await page.setViewportSize({ width, height });
    const isNarrow = width < 600;
    const found = new Set<string>();
    const look = async () => {
      const fresh = (await faults(page)).filter((fault) => !found.has(fault));
      for (const fault of fresh) found.add(fault);
      expect.soft(fresh).toEqual([]);
    };
    const lookAndClose = async () => {
      await look();
      await page.keyboard.press("Escape");
    };
    const chooseMethod = async (method: string) => {
      await page.getByRole("banner").locator("[aria-haspopup]").nth(1).click();
      await look();
      await click(page, "menuitemradio", method);
    };
    const toStep = async () => isNarrow && click(page, "tab", "Step");
    const fittingLink = await linkTo(site, fitting);

    await open(page, fittingLink);
    await look();
    for (const view of ["Trees", "Instances", "Table", "Lattice", "Examples", "Attributes"]) {
      await click(page, "tab", view);
      await look();
    }
    await click(page, "button", "Attribute {name}");
    await look();
    await click(page, "button", "Outline");
    await lookAndClose();
    // Whatever the bar and its ⋯ menu lead to.
    page.on("filechooser", () => {});
    const inBar = page.getByRole("banner").locator("button:not([aria-disabled])");
    // The first lists the built-in problems, which are data.
    for (const control of (await inBar.all()).slice(1)) {
      await control.click();
      await lookAndClose();
    }
    await click(page, "button", "More");
    const entries = await page.getByRole("menuitem").evaluateAll((items) => items.map((item) => item.ariaLabel));
    await page.keyboard.press("Escape");
    for (const name of entries) {
      await click(page, "button", "More");
      await page.getByRole("menuitem", { name, exact: true }).click();
      await lookAndClose();
      const isBack = await page.getByRole("slider", { name: worded("Examples seen") }).count();
      if (!isBack) await open(page, fittingLink);
    }
    await open(page, fittingLink);
    await toStep();
    for (const dialog of ["Practice", "Explore"]) {
      await click(page, "button", dialog);
      await lookAndClose();
    }
    for (const dialog of ["Order", "Bias"]) {
      await click(page, "button", "Explore");
      await click(page, "menuitem", dialog);
      await lookAndClose();
    }
    for (const method of ["Focusing", "Find-S", "List-Then-Eliminate", "Candidate Elimination"]) {
      await chooseMethod(method);
      for (let operation = 0; operation < 6; operation++) {
        await click(page, "button", "Previous operation");
        await look();
      }
      await page.getByRole("slider").press("End");
    }
    await click(page, "button", "Explore");
    await click(page, "menuitem", "You guess");
    await click(page, "button", "Ask Pincer");
    await toStep();
    await look();

    await open(page, fittingLink);
    await toStep();
    await click(page, "button", "Practice");
    await click(page, "button", "Start with this problem");
    for (const method of ["Candidate Elimination", "Focusing"]) {
      await chooseMethod(method);
      for (const action of ["Check", "Show the answer", "Next example"]) {
        await page
          .getByRole("region", { name: worded("Exercise") })
          .getByRole("button", { name: worded(action) })
          .click();
        await look();
      }
    }

    await open(page, await linkTo(site, collapsed));
    await look();
    await click(page, "button", "Learn {count} rules");
    await look();

    await open(
      page,
      await linkTo(
        site,
        wide
          .map((row) => row.join())
          .join("\n")
          .replace("π16", "ω"),
      ),
    );
    for (const part of await page
      .getByRole("radiogroup", { name: worded("Way of looking") })
      .getByRole("radio")
      .all()) {
      await part.click();
      await look();
    }
    await open(page, `${site}#table=${encodeURIComponent("α,β\nγ,δ\nε,ζ\nη,θ")}&end`);
    await page.getByRole("dialog", { name: worded("How to read the table") }).waitFor();
    await look();
  });
}

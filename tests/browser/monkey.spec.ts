import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, dist, expect, linkTo, pickFrom, test, visit } from "./pincer";

const actions = Number(process.env.PINCER_STRESS ?? 400);
const keys =
  "y n f e p Tab Tab Enter Space Escape Escape Delete ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowRight Shift+ArrowLeft Alt+ArrowUp Alt+ArrowRight Control+z Control+y".split(
    " ",
  );
const words = ["a", "Sky", "%s##x", "<b>", "2.5", "x: 1, 2, 3", "天气", " ", "?", "S = <?, ?>", "=1+1"];
const sizes = [
  [1440, 860],
  [800, 500],
  [390, 844],
  [320, 480],
];

let seed: number;
const below = (limit: number) => {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
};
const pick = <Item>(items: Item[]) => items[below(items.length)];

test.beforeEach(async ({ page }) => {
  test.setTimeout(120_000 + actions * 1000);
  seed = Number(process.env.PINCER_SEED ?? 7);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      if (made.exports)
        window.memory = Object.values(made.exports).find((value) => value instanceof WebAssembly.Memory);
      return made;
    };
    // Painting in software would take most of the time.
    WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.drawArraysInstanced = () => {};
  });
  page.on("filechooser", () => {});
});

/** Leaves alone any control whose text matches `avoid`. */
async function actAtRandom(page: Page, count: number, avoid = "") {
  const somewhere = (selector: string) =>
    page.evaluate(
      ([wanted, choice, avoided]) => {
        const boxes = [...document.querySelectorAll(wanted)]
          .filter((element) => !element.closest("[inert]"))
          .filter((element) => !avoided || !new RegExp(avoided).test(element.textContent))
          .map((element) => element.getBoundingClientRect())
          .filter((box) => box.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth);
        const box = boxes[choice % boxes.length];
        return box ? [box.x + box.width / 2, box.y + box.height / 2] : [5, 5];
      },
      [selector, below(1_000_000), avoid] as const,
    ) as Promise<[number, number]>;

  for (let done = 0; done < count; done++) {
    const roll = below(100);
    if (roll < 55) {
      await page.mouse.click(...(await somewhere("button, input, textarea")));
    } else if (roll < 68) {
      await page.mouse.move(...(await somewhere("[data-drag]")));
      await page.mouse.down();
      await page.mouse.move(...(await somewhere("button, [data-drag]")), { steps: 2 });
      await page.mouse.up();
    } else if (roll < 90) {
      await page.keyboard.press(pick(keys));
    } else if (roll < 95) {
      await page.keyboard.insertText(pick(words));
      await page.keyboard.press("Enter");
    } else if (roll < 98) {
      await page.mouse.wheel(0, below(600) - 300);
    } else {
      const [width, height] = pick(sizes);
      await page.setViewportSize({ width, height });
    }
    if (done % 20 === 0) await expect(page.locator("#failure")).toBeEmpty();
  }

  await expect(page.locator("#failure")).toBeEmpty();
}

test("random pointer and key input breaks nothing, and undoing it all restores the start", async ({ page, site }) => {
  await visit(page, site);
  const problem = async () => [
    await button(page, /^Problem:/).textContent(),
    await button(page, /^Example \d+,/).allTextContents(),
  ];
  const start = await problem();
  // These leave the problem for good, or rename every control.
  await actAtRandom(page, actions, "Learn the idea|Near and far|my problems|^Language");

  expect(await page.evaluate(() => window.memory.buffer.byteLength)).toBeLessThan(128 << 20);
  await page.setViewportSize({ width: 1440, height: 860 });
  for (let layer = 0; layer < 3; layer++) await page.keyboard.press("Escape");
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  // Each problem that was opened has an entry in the tab's history, and an undo history of its own.
  await page.evaluate(() => navigation.traverseTo(navigation.entries()[0].key).finished.then(() => {}));
  await expect(async () => {
    const leave = async () => (await button(page, /^Leave/).isVisible()) && button(page, /^Leave/).click();
    await leave();
    while (await button(page, "Undo").isEnabled()) await page.keyboard.press("Control+z");
    // The last Undo brings back a game or a score that was left.
    await leave();
    await page.getByRole("tab", { name: "Examples" }).click({ timeout: 1000 });
    expect(await problem()).toEqual(start);
  }).toPass({ timeout: 30_000 });
});

async function dropSample(page: Page, name: string) {
  const text = readFileSync(`${dist}/../tests/samples/homework/${name}`, "utf8");
  await page.evaluate((lines) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([lines.slice(0, 30).join("\n")], "sample.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, text.split("\n"));
}

const activities: Record<string, (page: Page, site: string) => Promise<void>> = {
  Check: (page) => pickFrom(page, "More", "Check my answer"),
  "a lesson": (page) => pickFrom(page, "More", "Learn the idea"),
  Present: (page) => pickFrom(page, "More", "Present"),
  Experiments: (page) => pickFrom(page, "More", "Experiments"),
  Evaluate: (page) => pickFrom(page, "More", "Evaluate"),
  Bias: (page) => pickFrom(page, "Explore", "Bias"),
  rules: async (page, site) => {
    await page.goto(await linkTo(site, "a,b,label\non,on,no\non,off,yes\noff,on,yes\noff,off,no\n"));
    await button(page, "Learn 2 rules").click();
  },
  "doing homework": async (page) => {
    await dropSample(page, "five-tasks.json");
    await page.getByRole("textbox", { name: /name/i }).fill("Ada");
    await button(page, "Start").click();
  },
  "writing homework": async (page) => {
    await pickFrom(page, "More", "Make a worksheet");
    await button(page, "Add a generated problem").click();
  },
  "marking homework": async (page) => {
    await pickFrom(page, "More", "Mark hand-ins");
    await dropSample(page, "five-tasks.json");
    await expect(page.getByRole("dialog")).toContainText("Five tasks");
    await dropSample(page, "codes.txt");
    await expect(page.getByRole("dialog")).toContainText("30 hand-ins count");
  },
  "a change of language": async (page) => {
    await pickFrom(page, "More", "Language");
    await page.getByRole("radio", { name: pick(["Español", "Français"]) }).click();
    await expect(page.locator("html")).not.toHaveAttribute("lang", "en");
  },
};

for (const [name, begin] of Object.entries(activities)) {
  test(`random input in ${name} breaks nothing, and what it leaves opens again`, async ({ page, site }) => {
    await visit(page, site);
    await begin(page, site);
    await actAtRandom(page, actions / 16, "^(Close|Leave|Go to the workbench)");
    await page.reload();
    await expect(page.getByRole("button").first()).toBeVisible();
    await expect(page.locator("#failure")).toBeEmpty();
  });
}

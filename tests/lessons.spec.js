import { frameAt, lastStep } from "../www/engine/replay.ts";
import { FACT, withFacts } from "../www/screens/lessons/facts.ts";
import { core, LESSONS } from "./core.js";
import { expect, test } from "./page.js";

const WORDS = {
  en: { next: "Next", finish: "Finish", check: "Check", lessons: "Lessons" },
  ko: { next: "다음", finish: "마치기", check: "확인", lessons: "수업" },
};

function factsOf(game, scene) {
  const packed = core.read(scene.text.replaceAll("/", "\n"), { game: scene.game ?? game }).document.cases[
    scene.selected ?? 0
  ];
  const { answer, best } = core.solve(packed, false);
  const { replay } = core.play(packed, scene.launch, best);
  const frame = (step = lastStep(replay)) => frameAt(replay, Number(step));
  const point = ({ row, column }) => `(${row}, ${column})`;
  const walks = (method) => core.search(packed, method).runs;
  return {
    answer: () => answer,
    mistaken: () => core.outcome({ earlier: [], case: packed }, scene.mistakes).en,
    count: (step) => frame(step).count,
    at: (step) => point(frame(step).at),
    entered: (step) => point(frame(step).entered),
    step: (step) => Math.min(step, lastStep(replay)),
    turn: (index) => core.view(packed).schedule.steps[index],
    launches: () => walks("plain").length,
    plain: () => walks("plain").at(-1).steps,
    orbit: () => walks("fast").at(-1).steps,
  };
}

for (const [game, { scenes: numbered, order }] of Object.entries(LESSONS)) {
  const scenes = order.map((number) => numbered[number - 1]);

  test(`every number in the ${game} lesson is the core's`, () => {
    expect(order.toSorted((a, b) => a - b)).toEqual(numbered.map((_, index) => index + 1));
    for (const scene of scenes) {
      const facts = factsOf(game, scene);
      for (const text of [...Object.values(scene.en), ...Object.values(scene.ko)]) {
        for (const [, fact, where, stated] of text.matchAll(FACT))
          expect.soft(stated, text).toBe(String(facts[fact](where)));
        expect.soft(text.replace(FACT, "").replace(/`[^`]*`/g, "")).not.toMatch(/\d/);
      }
    }
  });

  for (const [language, words] of Object.entries(WORDS)) {
    test(`the ${game} lesson can be walked to its end in ${language}`, async ({ drivers }) => {
      const app = await (await drivers.profile({ locale: language })).go(`./#lesson/${game}`);
      const card = app.id("scene");
      for (const [index, scene] of scenes.entries()) {
        await expect(card.getByRole("heading")).toContainText(scene[language].title);
        const asked = scenes.filter(({ ask }) => ask).length;
        if (scene.role === "recap") await expect(app.id("score")).toHaveText(new RegExp(`${asked}\\D+${asked}`));
        if (scene.ask) {
          await expect(app.answer).toHaveText("?");
          const facts = factsOf(game, scene);
          const truth = {
            answer: facts.answer(),
            "final-count": facts.count(),
            "next-cell": facts.at((scene.step ?? 0) + 1),
          }[scene.ask];
          for (const [field, number] of String(truth).match(/-?\d+/g).entries())
            await card.getByRole("spinbutton").nth(field).fill(number);
          await app.button(words.check).click();
          await expect(app.id("verdict")).toContainText("✓");
          await expect(card).toContainText(withFacts(scene[language].explanation).replace(/[*`]/g, ""));
        }
        await card
          .getByRole("button", { name: index + 1 < scenes.length ? words.next : words.finish, exact: true })
          .click();
      }
      await expect(app.page.getByRole("heading", { name: words.lessons, exact: true })).toBeVisible();
    });
  }
}

const SCREENS = [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];

/** All that scrolls, is clipped, or lies outside its card or the screen. */
const misfits = () =>
  [document.documentElement, ...document.querySelectorAll(".slide *")]
    .filter((part) => part.checkVisibility() && !part.closest("svg, select"))
    .filter((part) => {
      const [box, card] = [
        part.getBoundingClientRect(),
        part.parentElement?.closest(".views > .card")?.getBoundingClientRect(),
      ];
      const within = card ?? { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
      const isOutside =
        box.left < within.left - 1 ||
        box.top < within.top - 1 ||
        box.right > within.right + 1 ||
        box.bottom > within.bottom + 1;
      const clips = getComputedStyle(part).overflowY !== "visible" || part === document.documentElement;
      // A line of text is a little taller than its box.
      const hides = part.scrollHeight > part.clientHeight + 4 || part.scrollWidth > part.clientWidth + 1;
      return isOutside || (hides && (clips || part.matches(".fitted, .sentence")));
    })
    .map((part) => part.outerHTML.slice(0, 80));

for (const [game, { scenes, order }] of Object.entries(LESSONS)) {
  for (const locale of Object.keys(WORDS)) {
    test(`the clicker walks every ${game} slide in ${locale}, whole on any projector`, async ({ drivers }) => {
      test.setTimeout(400_000);
      const app = await (await drivers.profile({ locale })).go(`./#lesson/${game}`);
      // A window in full screen cannot be resized.
      await app.page.evaluate(() => (Element.prototype.requestFullscreen = undefined));
      await app.page.keyboard.press("p");
      const expectWhole = async (what) => {
        for (const [width, height] of SCREENS) {
          await app.page.setViewportSize({ width, height });
          await expect.poll(() => app.page.evaluate(misfits), `${what} at ${width}×${height}`).toEqual([]);
          // The canvas follows its box a frame later.
          const boardHeight = async () => (await app.id("board").boundingBox()).height;
          await expect.poll(boardHeight, what).toBeGreaterThan(0.4 * height);
        }
      };
      const click = () => app.page.keyboard.press("PageDown");
      for (const scene of order.map((number) => scenes[number - 1])) {
        const { ask, clicks = "play", step = 0, until, [locale]: words } = scene;
        await expect(app.id("scene").getByRole("heading")).toContainText(words.title);
        await expect(app.id("scene")).toContainText(withFacts(words.slide).replace(/[*`]/g, ""));
        if (scene.shows?.includes("search")) await app.id("search-plain").waitFor();
        await expectWhole(words.title);
        if (clicks !== "none") await click();
        if (ask) await app.id("verdict").waitFor();
        else if (clicks === "play") await expect(app.id("timeline")).not.toHaveValue(String(step));
        else if (clicks === "step") for (let now = step + 1; now < until; now++) await click();
        else if (clicks === "line") {
          const last = game === "snake" ? "if time in turns:" : "score += 1";
          const isDone = async () =>
            (await app.id("timeline").inputValue()) === String(until) &&
            (await app.id("code-line").textContent()) === last;
          while (!(await isDone())) await click();
        } else if (clicks !== "none") {
          await expect(app.id(`search-${clicks}`).locator(".muted")).not.toHaveText(/^(\d+)\/\1$/);
          await expect(app.id("timeline")).toHaveValue("0");
        }
        await expectWhole(`${words.title}, later`);
        if (ask === "next-cell") await click();
        await click();
      }
      await app.page.keyboard.press("PageUp");
      await expect(app.id("scene")).toContainText(`${order.length - 1} / ${order.length}`);
    });
  }
}

test("a question keeps its launch, and a what-if is left again", async ({ app }) => {
  await app.go("./#lesson/pinball/3");
  await expect(app.page.locator(".palette")).toBeHidden();
  await expect(app.text).toBeHidden();
  await app.id("board").click();
  await app.page.keyboard.press("b");
  await app.page.getByLabel("Your prediction").fill("7");
  await app.press("Check");
  await expect(app.id("verdict")).toContainText("That is right: 7");

  await app.press("Change the board");
  await app.load("1/2/0 0/0 0");
  await app.page.reload();
  await expect(app.answer).toHaveText("1");
  await expect(app.id("scene")).toContainText("You can change this board as you like");
  await app.press("Back to the scene");
  await expect(app.answer).toHaveText("?");
  await expect(app.page.locator(".palette")).toBeHidden();
});

test("the scene list leads to the recap, whose score counts first tries, and on to Check", async ({ app }) => {
  await app.go("./#lesson/snake/2");
  for (const guess of ["5", "6"]) {
    await app.page.getByLabel("Your prediction").fill(guess);
    await app.press("Check", "Ask again");
  }
  await app.press("Next");
  await app.page.getByLabel("Your prediction").fill("3");
  await app.press("Check");
  await app.page.getByLabel("Scenes").selectOption("9");
  await app.page.reload();
  await expect(app.id("deque")).toBeVisible();
  await app.page.getByLabel("Scenes").selectOption("11");
  await expect(app.id("score")).toHaveText("You got 1 of 7 questions right on the first try.");
  await app.press("Write the program and check it");
  await expect(app.page.getByLabel("Your Snake program")).toBeVisible();
});

test("the clicker reveals a teacher's free-text question", async ({ app }) => {
  await app.press("Lessons", "Write a lesson", "Add this board as a scene");
  await app.page.getByLabel("Question").fill("Why?");
  await app.page.getByLabel("Explanation").fill("Because.");
  await app.press("Start the lesson");
  await app.id("scene").getByRole("button", { name: "Present" }).click();
  await expect(app.id("scene")).not.toContainText("Because.");
  await app.page.keyboard.press("ArrowRight");
  await expect(app.id("scene")).toContainText("Why?Because.");
  await app.press("Stop presenting");
  await expect(app.id("share")).toBeVisible();
});

test("a question about one launch is not shown beside the board's answer", async ({ app }) => {
  await app.go("./#lesson/pinball/5");
  await app.press("Show the answer");
  await expect(app.id("verdict")).toContainText("It is 3.");
  await expect(app.answer).toBeHidden();
});

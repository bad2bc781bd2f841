// An open question or puzzle gives nothing away: opened, reloaded, shared or embedded.
import { caseOf, contentOf, core, LESSONS } from "./core.js";
import { expect, lines, test, thoroughIf } from "./page.js";

const embedded = (link) => link.replace("#", "?embed#");

/** `launch`: a launch is part of the question. */
async function expectSecret(app, { step = 0, launch }, hasLaunches) {
  await expect(app.answer).toHaveText("?");
  await expect(app.id("timeline")).toHaveAttribute("max", String(step));
  await expect(app.page.locator(".timeline")).toHaveText(`${step} / ?`);
  await expect(app.page.locator(".scores, .variables, [data-testid=verdict] > b")).toHaveCount(0);
  await expect(app.page.locator("body")).not.toContainText(/game ends (with|in second)|seconds?: it hits/);
  if (hasLaunches && !launch)
    await expect(app.sentence).toHaveText("The best launch is hidden until you have answered.");
}

/** Checks the page after a reload, and what its Share link, its address and its embed open elsewhere. */
async function everywhere(app, other, check) {
  const link = await app.link();
  await app.page.reload();
  await app.id("board").waitFor();
  for (const address of [link, app.page.url(), embedded(link)]) {
    await other.page.goto("about:blank");
    await check(await other.go(address));
  }
}

for (const [game, { scenes }] of Object.entries(LESSONS)) {
  test(
    `every ${game} question is asked afresh after it was answered`,
    thoroughIf(game === "pinball"),
    async ({ app, drivers }) => {
      test.setTimeout(300_000);
      const other = await drivers.profile();
      for (const [index, scene] of scenes.entries()) {
        if (!scene.ask) continue;
        const check = (page) => expectSecret(page, scene, game === "pinball");
        await app.page.goto("about:blank");
        await check(await app.go(`./#lesson/${game}/${index + 1}`));
        await app.press("Show the answer", "To the end");
        await everywhere(app, other, check);
        await check(app);
      }
    },
  );
}

for (const [game, starters] of Object.entries(contentOf("starters"))) {
  const details = thoroughIf(!["snake", "vacuum", "maze"].includes(game));
  test(`every ${game} starter is shared as it was set, whatever is on the board`, details, async ({ app, drivers }) => {
    test.setTimeout(400_000);
    const other = await drivers.profile();
    await app.game.selectOption(game);
    for (const [index, starter] of starters.entries()) {
      const { text } = core.write({
        game,
        cases: [caseOf(game, starter.text)],
        selected: 0,
        step: 0,
        expected: [],
        activity: { simulating: { mistakes: [] } },
      });
      const check = async (page) => {
        await expect(page.id("puzzle").getByRole("heading")).toHaveText(starter.en);
        await expect(page.text).toHaveValue(text);
        await expect(page.id("verdict")).toBeEmpty();
        if (["best-launch", "when-it-ends"].includes(starter.goal)) await expectSecret(page, {}, game === "pinball");
        for (const field of await page.page.getByLabel("Your answer").all()) await expect(field).toHaveValue("");
      };
      await app.press("Puzzles", `${index + 1}. ${starter.en}`);
      await check(app);
      await app.press("Show the solution");
      await expect(app.id("verdict")).toContainText("✓ Solved");
      await everywhere(app, other, check);
      await app.press("Check");
    }
    await app.press("Puzzles");
    await expect(app.page.getByText(`You have solved 0 of ${starters.length}.`)).toBeVisible();
  });
}

test("Predict at the end of a replay, once answered, is shared without step or answers", async ({ app, drivers }) => {
  await app.load("6/0/0/ans: 6");
  await app.press("To the end", "Predict the answer");
  await expectSecret(app, {});
  await app.press("Show the answer", "To the end", "Share");
  await expect(app.page.getByRole("dialog")).toContainText("Share the question");
  const link = await app.id("share-link").inputValue();
  expect(core.decode(link)).toMatchObject({ step: 0, expected: [] });

  const frame = await (await drivers.profile({ viewport: { width: 480, height: 900 } })).go(embedded(link));
  await frame.page.getByLabel("Your prediction").fill("6");
  await frame.press("Check");
  await expect(frame.id("verdict")).toContainText("That is right");
  expect(await frame.page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("a verdict goes when the launch that it was about does", async ({ app }) => {
  await app.press("Predict the answer");
  await app.page.getByLabel("Your prediction").fill("9");
  await app.press("Check");
  await expect(app.id("verdict")).toContainText("That is right");
  await app.click(6, 1);
  await expect(app.id("verdict")).toBeHidden();
  await expect(app.id("prediction")).toContainText("has changed since you answered");
});

test("a win offers the next starter and my solution, which go when the guess changes", async ({ app, drivers }) => {
  await app.press("Snake", "Puzzles", "1. Round the bend");
  const frame = await (await drivers.profile({ viewport: { width: 480, height: 900 } })).go(embedded(await app.link()));
  for (const player of [app, frame]) {
    const guess = player.page.getByLabel("Your answer");
    await guess.fill("9");
    await player.press("Check", "Send my solution");
    await expect(player.page.getByRole("dialog")).toContainText("shows your solution to whoever opens it");
    await player.page.keyboard.press("Escape");
    await guess.fill("8");
    await expect(player.button("Send my solution")).toBeHidden();
    await guess.fill("9");
    await player.press("Check", "Next puzzle");
    await expect(player.id("puzzle")).toContainText("Three apples");
  }
});

test("trying a puzzle leaves the one being set alone, and a reload keeps the form", async ({ app }) => {
  const board = lines("1/3/0 0 3/0 0 0/0 0 0");
  await app.text.fill(board);
  await app.press("Puzzles", "Make a puzzle");
  await app.page.getByLabel("What players must do").selectOption("place-blocks");
  await app.page.getByLabel("Title").fill("Mine");
  await app.press("Try it");
  await app.id("puzzle").waitFor();
  await app.click(3, 3);
  await expect(app.text).not.toHaveValue(board);
  await app.page.reload();
  await app.press("Back to making it");
  await expect(app.page.getByLabel("Title")).toHaveValue("Mine");
  await expect(app.page.getByLabel("What players must do")).toHaveValue("place-blocks");
  await expect(app.text).toHaveValue(board);
});

test("a scene is shared by its route, or with the launch and step that it has been given", async ({ app, drivers }) => {
  await app.go("./#lesson/pinball");
  await app.id("scene").waitFor();
  expect(await app.link()).toMatch(/#lesson\/pinball$/);
  await app.press("Change the board");
  await app.drag([6, 1], [5, 1]);
  await app.press("Step forward");
  const other = await (await drivers.profile()).go(await app.link());
  await expect(other.id("scene")).toContainText("The game");
  await expect(other.id("timeline")).toHaveValue("1");
  await expect(other.sentence).toHaveText(await app.sentence.textContent());
});

test("on a phone the goal and the question open in view", async ({ drivers }) => {
  const app = await (
    await drivers.profile({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true })
  ).go();
  await app.press("Predict the answer");
  await expect(app.id("prediction")).toBeInViewport({ ratio: 1 });
  await app.press("Puzzles", "11. Three blocks");
  for (const part of [app.page.locator(".task"), app.id("board"), app.button("Check")])
    await expect(part).toBeInViewport({ ratio: 1 });
});

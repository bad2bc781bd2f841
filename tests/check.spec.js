import { core, mistakeOf } from "./core.js";
import { expect, test } from "./page.js";

/** Runs a pretended program, which prints only at its end, on each input that the page asks for. */
async function runByHand(app, game, id) {
  for (let index = 0; index < (await app.id("manual-input").count()); index++) {
    const { cases } = core.read(await app.id("manual-input").nth(index).inputValue(), {}).document;
    const outcome = (each, at) => core.outcome({ earlier: cases.slice(0, at), case: each }, [mistakeOf(game, id)]).en;
    const answers = cases
      .map((each, at) => `${game === "pinball" ? `#${at + 1} ` : ""}${outcome(each, at)}`)
      .join("\n");
    if (answers.includes("never ends"))
      await app.page.getByLabel(`What happens on input ${index + 1}`).selectOption("It never ends");
    else await app.page.getByLabel(`Your output for input ${index + 1}`).fill(answers);
    await app.press("Check these outputs");
  }
}

for (const [game, name, id, verdict, title] of [
  ["snake", "Snake", "apple-stays", "wrong", "Does not remove an eaten apple"],
  ["pinball", "Pinball", "ignores-squares", "wrong", "Rolls through square blocks"],
  ["pinball", "Pinball", "reads-past-board", "wrong", "Reads array cells outside the board"],
  ["pinball", "Pinball", "ends-only-after-scoring", "timeout", "Does not end when the ball returns with 0 points"],
]) {
  test(`${id} in any language is found by hand, and shown on its board`, async ({ app }) => {
    await app.press(name, "My program", "Run it yourself, in any language");
    await app.id("manual-input").first().waitFor();
    await runByHand(app, game, id);
    await app.page.reload();
    await expect(app.id("check-result")).toHaveAttribute("data-verdict", verdict);
    await expect(app.id("suspects")).toContainText(title);
    await expect(app.id("mistaken-answer")).toContainText(verdict === "wrong" ? /\d/ : "never ends");
    await app.page.getByText("Compare the whole output").click();
    await expect(app.page.getByLabel("Correct output")).toHaveValue(/\d/);
    await app.page.getByLabel("Your output for input 1").fill("1");
    await expect(app.id("check-result")).not.toHaveAttribute("data-verdict");
  });
}

test("a mistake with variants is picked from a list, and one that needs two cases brings both", async ({ app }) => {
  await app.press("My program", "Look through common mistakes");
  await app.page
    .getByLabel("Which: Has a wrong entry")
    .selectOption("block 2 changes the direction ↑ to ← instead of →");
  await app.page.getByRole("button", { name: /^Example: Has a wrong entry/ }).click();
  await expect(app.id("comparison")).toContainText("block 2 changes the direction ↑ to ← instead of →");
  await app.press("Example: Keeps the wormholes from the previous case");
  await expect(app.id("comparison")).toContainText("is where they first differ");
  await expect(app.text).toHaveValue(/^2\n/);
});

test("a log leads to the first step that differs", async ({ app }) => {
  await app.load("3/0/1/2 D");
  await app.press("My program", "Compare what it prints at each step");
  await app.page.getByLabel("Your program’s log").fill("@ 0 1\n@ 1 1\n@ 2 1");
  await app.button("Find the first difference").click();
  const sentence =
    /Second 2 is where your program first differs from the rules\. .*Second 2: the head moves \w+ to \(0,\s2\).* In your program, your snake is on \(1,\s1\) instead/;
  for (const id of ["check-result", "sentence"]) await expect(app.id(id)).toHaveText(sentence);
  await expect(app.page.getByRole("img", { name: "The path of your program" })).toBeVisible();
  await expect(app.id("timeline")).toHaveValue("2");
  await app.click(3, 3);
  await expect(app.id("check-result")).toBeEmpty();
  await expect(app.id("mistaken-answer")).toHaveCount(0);
});

test("the comparison stops at the first difference, goes on past it, and travels in a link", async ({
  app,
  drivers,
}) => {
  await app.load("2/3/1 2/2 2/2 1/4/1 D/2 D/3 D/4 D");
  await app.press("My program", "Look through common mistakes");
  await app.page.getByRole("checkbox", { name: "Frees the tail too early" }).check();
  await expect(app.id("timeline")).toHaveAttribute("max", "6");
  await app.button("Play").click();
  await expect(app.id("timeline")).toHaveValue("4");
  await app.button("Play").click();
  await expect(app.id("timeline")).toHaveValue("6");
  const other = await (await drivers.profile()).go(await app.link());
  await expect(other.id("comparison")).toContainText("Second 4 is where they first differ");
});

test("every mistake has its texts in both languages", () => {
  for (const { id, title, hint, explanation } of ["snake", "pinball"].flatMap((game) => core.catalogue(game).entries)) {
    for (const { en, ko } of [title, hint, explanation]) {
      expect.soft(en, id).toMatch(/^[^가-힣]{5,}$/);
      expect.soft(ko, id).toMatch(/[가-힣]/);
    }
  }
});

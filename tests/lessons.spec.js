import { frameAt, lastStep } from "../www/engine/replay.ts";
import { FACT, withFacts } from "../www/screens/lessons/facts.ts";
import { caseOf, contentOf, core, lab } from "./core.js";
import { expect, test } from "./page.js";

const LESSONS = contentOf("lesson");
const WORDS = {
  en: { next: "Next", finish: "Finish", check: "Check", lessons: "Lessons" },
  ko: { next: "다음", finish: "마치기", check: "확인", lessons: "수업" },
};

function factsOf(game, scene) {
  const packed = caseOf(game, scene.text);
  const { answer, best } = core.solve(packed, false);
  const { replay } = core.play(packed, scene.launch, best);
  const frame = (step = lastStep(replay)) => frameAt(replay, Number(step));
  const point = ({ row, column }) => `(${row}, ${column})`;
  const walks = (method) => lab.search(packed, method).walks;
  return {
    answer: () => answer,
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

for (const [game, { scenes }] of Object.entries(LESSONS)) {
  test(`every number in the ${game} lesson is the core's`, () => {
    expect(scenes.length).toBeGreaterThanOrEqual(8);
    expect(scenes.length).toBeLessThanOrEqual(12);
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
        await expect(card.getByRole("heading")).toHaveText(scene[language].title);
        if (scene.ask) {
          await expect(app.answer).toHaveText("?");
          const facts = factsOf(game, scene);
          const truth = {
            answer: facts.answer(),
            "final-count": facts.count(),
            "next-cell": facts.at((scene.step ?? 0) + 1),
          }[scene.ask];
          for (const [field, number] of String(truth).match(/\d+/g).entries())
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

test("a scene can be edited, survives a reload, and can be restored", async ({ app }) => {
  await app.go("./#lesson/snake/10");
  await expect(app.id("scene")).toContainText("10 / 10");
  await app.press("Input");
  await app.load("9/0/0");
  await app.page.reload();
  await expect(app.answer).toHaveText("9");
  await app.button("Restore it").click();
  await expect(app.answer).toHaveText("21");
});

test("the presenter view follows a clicker", async ({ app }) => {
  await app.go("./#lesson/snake");
  await app.id("scene").getByRole("button", { name: "Present" }).click();
  await expect(app.id("share")).toBeHidden();
  await app.page.keyboard.press("PageDown");
  await expect(app.answer).toHaveText("?");
  await app.page.keyboard.press("PageDown");
  await expect(app.id("verdict")).toContainText("It is 6.");
  await app.page.keyboard.press("PageUp");
  await expect(app.id("scene")).toContainText("1 / 10");
  await app.button("Stop presenting").click();
  await expect(app.id("share")).toBeVisible();
});

test("a teacher writes, reorders and shares a lesson, whose text stays text", async ({ app, drivers }) => {
  await app.press("Lessons", "Write a lesson");
  await app.button("Add this board as a scene").click();
  await app.page.getByLabel("Title", { exact: true }).fill("Bounces");
  await app.press("Input");
  await app.load("9/0/0");
  await app.press("Lesson");
  await app.button("Add this board as a scene").click();
  await app.page.getByLabel("Text", { exact: true }).fill("<img src=x> *as typed*");
  await app.page.getByLabel("Question").fill("When?");
  await app.page.getByLabel("Students predict").selectOption("answer");
  await app.button("Move up").last().click();
  await app.page.reload();
  await app.button("Share the lesson").click();
  const file = await app.download(app.button("Save as a file"));

  const student = await (await drivers.profile()).go(await app.id("share-link").inputValue());
  await expect(student.id("scene")).toContainText("<img src=x> *as typed*When?");
  await student.page.getByLabel("Your prediction").fill("8");
  await student.button("Check").click();
  await expect(student.id("verdict")).toContainText("You said 8, but it is 9");
  await student.button("Next").click();
  await expect(student.id("scene")).toContainText("Bounces");
  await student.openFile(file);
  await expect(student.id("scene")).toContainText("1 / 2");
});

// What a teacher does to write and share a lesson.

const ADD = "Add this board as a scene";
export const field = (app, label) => app.page.getByLabel(label, { exact: true });
export const sceneRows = (app) => app.id("author").getByRole("button", { name: /^\d+\./ });

export async function addScene(app, title, { question, asks } = {}) {
  await app.press(ADD);
  await field(app, "Title").fill(title);
  if (question) await field(app, "Question").fill(question);
  if (asks) await app.page.getByLabel("Students predict").selectOption(asks);
}

export async function write(app, title, scenes = ["One"]) {
  await app.press("Lessons", "Write a lesson");
  for (const scene of scenes) await addScene(app, scene);
  await field(app, "Lesson title").fill(title);
}

export async function shared(app) {
  await app.press("Share the lesson");
  const link = await app.id("share-link").inputValue();
  await app.page.keyboard.press("Escape");
  return link;
}

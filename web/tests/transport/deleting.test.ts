import { expect, test, vi } from "vitest";
import { deletedGames, finishDeleting, markDeleted, unmarkDeleted } from "../../src/transport/deleting";

test("the host hears only of what is final, and again after it was out of reach", async () => {
  const told: string[] = [];
  for (const id of ["undone", "undoable", "final"]) markDeleted(id);
  unmarkDeleted("undone");
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError()));
  await finishDeleting(["undone", "final"]);
  expect(deletedGames.value).toEqual(["undoable", "final"]);

  vi.stubGlobal("fetch", async (url: URL) => {
    told.push(url.pathname);
    return Response.json({ code: "no_table" }, { status: 404 });
  });
  await finishDeleting();
  expect([told, deletedGames.value]).toEqual([["/family/api/tables/final"], ["undoable"]]);
});

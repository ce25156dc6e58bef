import { expect, test, vi } from "vitest";
import { allTables } from "../../src/transport/allTables";

test("a list that is longer than one answer comes whole, and no table twice", async () => {
  const pages = {
    0: { tables: [{ id: "a" }, { id: "b" }], more: true },
    2: { tables: [{ id: "b" }, { id: "c" }], more: false },
  };
  vi.stubGlobal("fetch", async (url: URL) => Response.json(pages[url.searchParams.get("start")]));
  expect((await allTables()).map(({ id }) => id)).toEqual(["a", "b", "c"]);
});

import { expect, test } from "vitest";
import { figure } from "../../src/coach/words";

test("a chance is 0 or 100 only if the matter is certain", () => {
  expect([0, 0.004, 0.5, 0.996, 1].map((chance) => figure(chance, 0))).toEqual([
    "0%",
    "<1%",
    "50%",
    ">99%",
    "100%",
  ]);
  expect([1e-9, 0.996, 0.9996].map((chance) => figure(chance))).toEqual(["<0.1%", "99.6%", ">99.9%"]);
});

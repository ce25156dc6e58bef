import { expect, test, vi } from "vitest";
import { navigate, route } from "../../src/app/router";

test.each(["", ".", ").", "!", ",", "?", "%C2%BB", "/.", "…", "%20"])(
  "a link opens with %j after it",
  (end) => {
    vi.stubGlobal("history", {
      pushState: (_: null, __: string, hash: string) => Object.assign(location, { hash }),
    });
    navigate(`#/claim/0a1b/K-ey_-${end}`);
    expect([route.value.page, route.value.args]).toEqual(["claim", ["0a1b", "K-ey_-"]]);
  },
);

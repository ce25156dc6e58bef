import type { ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { host } from "#host";
import { GAMES } from "../games/catalogue";
import { loadLateMessages } from "../i18n";
import Home from "../pages/home";
import { Claim } from "../pages/join/Claim";
import { JoinByCode } from "../pages/join/JoinByCode";
import Setup from "../pages/setup";
import { Learn } from "../pages/setup/Learn";
import TablePage from "../table";
import { ApiError } from "../transport/errors";
import { attempt, FailurePage, useLoad } from "../ui";
import { Messages } from "../ui/messages";
import { latePart } from "./lateParts";
import { Preparing } from "./Preparing";
import { type PageProps, route } from "./router";

type PageComponent = ComponentType<PageProps>;

/** A page whose code is fetched when it is first opened. */
function lazy(load: () => Promise<{ default: PageComponent }>): PageComponent {
  return (props) => {
    const { data, error } = useLoad(() => latePart(Promise.all([load(), loadLateMessages()])), []);
    const Shown = data?.[0].default;
    if (Shown) return <Shown {...props} />;
    return error ? <Broken error={error} /> : <Preparing />;
  };
}

function withServer(Shown: PageComponent): PageComponent {
  return (props) =>
    host.hasServer ? <Shown {...props} /> : <FailurePage error={new ApiError("no_server")} />;
}

const PAGES = new Map<string, PageComponent>([
  ["", Home],
  ["new", Setup],
  ["learn", Learn],
  ["t", TablePage],
  ["join", withServer(JoinByCode)],
  ["claim", withServer(Claim)],
  ["rules", lazy(() => import("../pages/rules"))],
  ["principles", lazy(() => import("../pages/principles"))],
  ["solve", lazy(() => import("../pages/principles/Solve"))],
  ["games", lazy(() => import("../pages/games"))],
  ["replay", lazy(() => import("../pages/replay"))],
  ["game", lazy(() => import("../pages/replay/LinkedGame"))],
  ["review", lazy(() => import("../pages/review"))],
  ["try", lazy(() => import("../pages/practice"))],
  ["progress", lazy(() => import("../pages/progress"))],
  ["position", lazy(() => import("../pages/position"))],
  ["dice", lazy(() => import("../pages/dice"))],
  ...GAMES.flatMap(({ pages = {} }) =>
    Object.entries(pages).map(([word, load]) => [word, lazy(load)] as const),
  ),
]);

const Broken = ({ error }: { error: unknown }) => (
  <FailurePage error={error} onRetry={() => attempt(host.reload())} />
);
const NotFound = () => <FailurePage error={new ApiError("no_page")} />;

function CurrentPage({ page, ...props }: PageProps & { page: string }) {
  const [crash] = useErrorBoundary((error) => {
    if (!(error instanceof ApiError)) console.error(error);
  });
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const Shown = PAGES.get(page) ?? NotFound;
  return crash ? <Broken error={crash} /> : <Shown {...props} />;
}

export function App() {
  const current = route.value;
  return (
    <>
      <CurrentPage key={`${current.page}/${current.args[0]}`} {...current} />
      <Messages />
    </>
  );
}

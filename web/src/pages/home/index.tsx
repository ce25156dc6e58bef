import type { PageProps } from "../../app/router";
import { Page } from "../../ui";

export default function Placeholder({ args }: PageProps) {
  return <Page title="home">{args.join(" ")}</Page>;
}

import type { PageProps } from "../../app/router";
import { Page } from "../../ui";

export default function Placeholder({ args }: PageProps) {
  return <Page title="rules">{args.join(" ")}</Page>;
}

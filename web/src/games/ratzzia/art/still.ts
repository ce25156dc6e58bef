import { type FunctionComponent, h } from "preact";
import { useMemo } from "preact/hooks";

/** A picture that is drawn again only when its props change. The board redraws at every event; its art need not. */
export function still<Props extends object>(Picture: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => useMemo(() => h<Props>(Picture, props), [JSON.stringify(props)]);
}

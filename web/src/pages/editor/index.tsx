import type { PageProps } from "../../app/router";
import { BoardList } from "./BoardList";
import { Editor } from "./Editor";
import { findBoard } from "./shelf";
import "./blueprint.css";
import "./editor.css";

export default function BoardsPage({ args: [id] }: PageProps) {
  const saved = findBoard(id);
  return saved ? <Editor saved={saved} /> : <BoardList />;
}

export function listBoards(): { id: string; name: string; toml: string }[] {
  return [];
}

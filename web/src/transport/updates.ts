import type { Presence, State, Update } from "./wire";

export function updated(state: State, { kept, moves, view, ...fields }: Update): State {
  return {
    ...state,
    ...fields,
    type: "state",
    history: [...state.history.slice(0, kept), ...moves],
    view: { ...state.view, ...view } as State["view"],
  };
}

export function withPresence(state: State, { connected, spectators, host_connected }: Presence): State {
  const seats = state.seats.map((seat, index) => ({ ...seat, connected: connected[index] ?? false }));
  return { ...state, seats, spectators, host_connected };
}

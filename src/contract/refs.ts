// Where a run lives in git. `refs/ralph/NAME` would shadow the branch, hence `ralph-state`.

export function branchOf(name: string): string {
  return `ralph/${name}`;
}

export function stateRefOf(name: string): string {
  return `refs/ralph-state/${name}`;
}

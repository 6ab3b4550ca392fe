# yaml-language-server: $schema=../ralph.schema.json
setup: npm ci
checks:
  lint: { run: npm run lint, protect: [biome.json] }
  types: { run: npm run typecheck, protect: [tsconfig.json] }
  test: { run: npm test, protect: [scripts/bundle.js], timeout: 20m }
paths:
  tests: ["test/**"]
  # A maintainer rebuilds dist/ in a commit of its own.
  read-only: ["dist/**", ".ci/**"]
profile: { priority: ship-ready, audience: users, lifespan: long-lived }

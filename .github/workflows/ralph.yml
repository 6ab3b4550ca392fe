name: Ralph
on:
  issues: { types: [labeled] }
  issue_comment: { types: [created] }
  workflow_dispatch:
    inputs: { request: { required: true } }
  # These four keep pull requests green.
  workflow_run:
    workflows: ["**"]
    types: [completed]
    branches: ["ralph/**", "dependabot/**", "renovate/**"]
  check_suite: { types: [completed] }
  status:
  push: { branches: ["main"] }
permissions:
  contents: write
  issues: write
  pull-requests: write
  checks: write
  statuses: read
  actions: write
jobs:
  ralph:
    # Only a filter that saves runner time. The Action authorises.
    if: >-
      github.event.label.name == 'ralph' ||
      contains(github.event.comment.body, '/ralph') ||
      github.event_name == 'workflow_dispatch' ||
      github.event_name == 'push' ||
      contains(fromJSON('["failure", "error", "timed_out", "cancelled", "startup_failure"]'),
      github.event.workflow_run.conclusion || github.event.check_suite.conclusion || github.event.state)
    runs-on: ubuntu-24.04
    steps:
      # Ralph works on itself with the Action on the default branch.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}

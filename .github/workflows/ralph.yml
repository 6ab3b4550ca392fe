name: Ralph
on:
  issues: { types: [labeled] }
  issue_comment: { types: [created] }
  workflow_dispatch:
    inputs: { request: { required: true } }
permissions:
  contents: write
  issues: write
  pull-requests: write
  checks: write
  actions: write
jobs:
  ralph:
    # Only a filter that saves runner time. The Action authorises.
    if: >-
      github.event.label.name == 'ralph' ||
      contains(github.event.comment.body, '/ralph') ||
      github.event_name == 'workflow_dispatch'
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

# Spreads `ralph trial` over four runners. Copy it to .github/workflows/ralph-trial.yml, and
# replace OWNER. Add the steps that your tests need, such as a toolchain, before "Run this shard".
name: Ralph trial
on:
  workflow_dispatch:
    inputs:
      last:
        description: How many commits to redo
        default: "20"
      compare:
        description: Config files to compare, a space apart
      usd:
        description: The cap in dollars for each of the four shards
        default: "25"
permissions:
  contents: read
  issues: read
  pull-requests: read
env:
  RALPH: github:OWNER/ralph#v1
jobs:
  trial:
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install Ralph and its sandbox
        run: |
          npm install --global "$RALPH"
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # "Re-run failed jobs" goes on from what the last attempt finished.
      - uses: actions/cache/restore@v4
        with:
          path: ${{ runner.temp }}/results
          key: ralph-trial-${{ github.run_id }}-${{ matrix.shard }}-${{ github.run_attempt }}
          restore-keys: ralph-trial-${{ github.run_id }}-${{ matrix.shard }}-
      - name: Run this shard
        # Short of the job's limit, so that the results are still saved.
        timeout-minutes: 340
        env:
          RALPH_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GITHUB_TOKEN: ${{ github.token }}
          LAST: ${{ inputs.last }}
          COMPARE: ${{ inputs.compare }}
          USD: ${{ inputs.usd }}
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          read -ra configs <<< "$COMPARE"
          exec ralph trial --last "$LAST" --usd "$USD" --baseline \
            ${configs[0]:+--compare} "${configs[@]}" \
            --shard "$SHARD/$SHARDS" --results "$RUNNER_TEMP/results/shard-$SHARD.json"
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: ${{ runner.temp }}/results
          key: ralph-trial-${{ github.run_id }}-${{ matrix.shard }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/results
          overwrite: true

  report:
    needs: trial
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global "$RALPH"
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Join the shards
        # Exit code 1 means that some trials did not finish, which the report says.
        run: |
          ralph trial --join shard-*.json --json > trial.json || [ $? = 1 ]
          ralph trial --join shard-*.json > trial.txt || [ $? = 1 ]
          sed 's/^/    /' trial.txt >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: trial
          path: trial.*
          overwrite: true

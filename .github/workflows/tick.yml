# Calls the tick every 15 minutes, for hosts whose own scheduler is daily or missing.
# To turn it on, give the repository a variable VIGIL_URL (such as https://vigil.example.org)
# and a secret CRON_SECRET with the same value as the server's.
name: Tick

on:
  schedule:
    # Off the hour, when scheduled workflows are most often delayed.
    - cron: "7,22,37,52 * * * *"
  workflow_dispatch:

permissions: {}

concurrency: tick

jobs:
  tick:
    if: vars.VIGIL_URL != ''
    runs-on: ubuntu-latest
    timeout-minutes: 12
    steps:
      - name: Call the tick
        env:
          VIGIL_URL: ${{ vars.VIGIL_URL }}
          CRON_SECRET: ${{ secrets.CRON_SECRET }}
        run: >-
          curl --fail --silent --show-error --max-time 300 --retry 1
          --header "Authorization: Bearer $CRON_SECRET" "${VIGIL_URL%/}/api/tick"

#!/bin/sh
# nightly-backup.sh FOLDER: backs up at 04:30 UTC, and at once if a night was missed.
# A failure ends the script before anything is deleted, and Compose starts it again.
set -eu
folder=$1

back_up() {
  vigil backup "$folder"
  find "$folder" -name '*.vigil-backup' -mtime +30 -delete
}

[ -n "$(find "$folder" -name '*.vigil-backup' -mtime -1)" ] || back_up
while true; do
  sleep $((86400 - ($(date +%s) - 4 * 3600 - 30 * 60) % 86400))
  back_up
done

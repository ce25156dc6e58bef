#!/usr/bin/env bash
# Train the shipped Ratzzia networks for some more minutes each: scripts/train_bots.sh MINUTES [OPTION ...]
set -euo pipefail
cd "$(dirname "$0")/.."

minutes=${1:?give the minutes for each network}
shift
for board in harvest winter; do
  for players in 2 3 4 5; do
    ratz train --board "$board" --players "$players" --minutes "$minutes" \
      --output src/ratz/bots/ratzzia/weights "$@"
  done
done

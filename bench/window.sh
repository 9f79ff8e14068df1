#!/usr/bin/env bash
# Plays a 1080p soup in the window, held to one core, on a display of its own with no graphics card.
# It fails if the median of seven seconds has fewer than 60 frames, less one for the count's rounding.
#
#     window.sh GLOWLIFE
set -euo pipefail
glowlife=${1:?usage: window.sh GLOWLIFE}
work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp 3>"$work/display" 2>/dev/null &
display=$!
trap 'kill $display; rm -rf "$work"' EXIT
until [[ -s $work/display ]]; do
    kill -0 $display
    sleep 0.1
done
DISPLAY=:$(<"$work/display")
export DISPLAY SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

echo '| Radiant 1080p soup in the window, on one core | Frames a second | Share of the core |'
echo '|---|--:|--:|'
status=0
TIMEFORMAT=%P
for cell in 12 6; do
    { time timeout 7.5 taskset -c 0 "$glowlife" soup --size 1920x1080 --cell $cell --threads 1 \
        --show-fps >"$work/rates" 2>/dev/null || (($? == 124)); } 2>"$work/share"
    rate=$(awk '{ print $2 }' "$work/rates" | sort -n | sed -n 4p)
    printf '| Cell %d | %s | %.0f%% |\n' $cell "$rate" "$(<"$work/share")"
    awk -v rate="$rate" 'BEGIN { exit rate < 59 }' || status=1
done
((status == 0)) || echo 'FAILED: the window drops frames'
exit $status

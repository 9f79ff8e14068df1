#!/usr/bin/env bash
# export.sh GLOWLIFE: times whole exports beside ffmpeg, and fails if a ratio passes its limit.
# shellcheck disable=SC2016 # a script and Markdown are quoted
set -euo pipefail
glowlife=$(realpath "$1")
gun=$(realpath "$(dirname "$0")/../tests/cli/gun.rle")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C TIMEFORMAT='%R %U %S'

size=1280x720
run=(--size "$size" --generations 8) # 200 frames
ours() { "$glowlife" render "${run[@]}" "$@"; }
theirs() { ffmpeg -nostdin -v error -y -f rawvideo -s $size "$@"; }

# best RUNS COMMAND...: sets the least wall and CPU seconds, since other work only ever adds.
best() {
    for _ in $(seq "$1"); do
        rm -f out.*
        { time "${@:2}" 2>&3; } 3>&2 2>&1
    done >taken
    wall=$(sort -n taken | awk 'NR == 1 { print $1 }')
    cpu=$(awk '{ print $2 + $3 }' taken | sort -n | head -n 1)
}

megabytes() { cat "$@" | wc -c | awk '{ print $1 / 1e6 }'; }

# ratio NAME DIVIDEND DIVISOR least|most LIMIT
ratio() {
    awk -v name="$1" -v a="$2" -v b="$3" -v side="$4" -v limit="$5" 'BEGIN {
        printf "| %s | %.2f | at %s %s |\n", name, a / b, side, limit >>"ratios"
        if (side == "least" ? a / b < limit : a / b > limit) print "FAILED: " name >>"failures"
    }'
}

classic() {
    echo '| Lossless classic GIF of a soup | Threads | Wall s | CPU s | MB |'
    echo '|---|--:|--:|--:|--:|'
    row() { printf '| %s | %d | %.2f | %.2f | %.1f |\n' "$1" "$2" "$wall" "$cpu" "$(megabytes out.gif)"; }
    ours soup -o light.gray
    best 5 theirs -pix_fmt gray -i light.gray -threads 1 out.gif
    row "ffmpeg's encoder alone" 1
    local their_wall=$wall their_size one_wall
    their_size=$(megabytes out.gif)
    best 7 ours soup --palette aurora --threads 1 -o out.gif
    row Glowlife 1
    ratio 'Classic GIF: ffmpeg to Glowlife, wall time' "$their_wall" "$wall" least 1.5
    ratio 'Classic GIF: Glowlife to ffmpeg, size' "$(megabytes out.gif)" "$their_size" most 1
    one_wall=$wall
    best 15 ours soup --palette aurora --threads 2 -o out.gif
    row Glowlife 2
    (($(nproc) < 2)) || ratio 'Classic GIF: one thread to two, wall time' "$one_wall" "$wall" least 1.7
}

# Sets psnr, ssim and mb for out.gif, and prints its row.
judge() {
    ffmpeg -nostdin -f rawvideo -s $size -pix_fmt rgba -i drawn.rgba -i out.gif -f null - -lavfi \
        '[0]format=gbrp,split[a][c];[1]format=gbrp,split[b][d];[a][b]psnr;[c][d]ssim' 2>measures
    psnr=$(sed -n 's/.*PSNR.*average:\([0-9.]*\).*/\1/p' measures)
    ssim=$(sed -n 's/.*SSIM.*All:\([0-9.]*\).*/\1/p' measures)
    mb=$(megabytes out.gif)
    printf '| %s | %.2f | %.1f | %.1f | %.3f |\n' "$1" "$wall" "$mb" "$psnr" "$ssim"
}

radiant() { # NAME PATTERN
    ours "$2" -o drawn.rgba
    best 2 theirs -pix_fmt rgba -i drawn.rgba -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse' out.gif
    judge "$1, by ffmpeg"
    local their=("$wall" "$mb" "$psnr")
    best 3 ours "$2" -o out.gif
    judge "$1, by Glowlife"
    ratio "Radiant GIF, ${1,}: ffmpeg to Glowlife, wall time" "${their[0]}" "$wall" least 1
    ratio "Radiant GIF, ${1,}: Glowlife to ffmpeg, size" "$mb" "${their[1]}" most 1
    ratio "Radiant GIF, ${1,}: Glowlife to ffmpeg, PSNR" "$psnr" "${their[2]}" least 1
    rm drawn.rgba
}

# ffmpeg's own time is taken by a script that stands before it.
formats() {
    echo "| Radiant gun | Wall s | CPU s | ffmpeg's CPU s | MB |"
    echo '|---|--:|--:|--:|--:|'
    mkdir timed
    printf '#!/bin/bash\n{ time %q "$@" 2>&4; } 4>&2 2>out.time\n' "$(command -v ffmpeg)" >timed/ffmpeg
    chmod +x timed/ffmpeg
    local name encoder
    for name in gif webp apng %d.png mp4 webm mov; do
        PATH=$PWD/timed:$PATH best 1 ours "$gun" -o "out.$name"
        encoder=
        if [[ -e out.time ]]; then
            encoder=$(awk '{ printf "%.2f", $2 + $3 }' out.time)
            rm out.time
            ratio "${name^^}: Glowlife's share of the CPU time" \
                "$(awk "BEGIN { print $cpu - $encoder }")" "$cpu" most 0.25
        fi
        printf '| `%s` | %.2f | %.2f | %s | %.1f |\n' "$name" "$wall" "$cpu" "$encoder" "$(megabytes out.*)"
    done
}

classic
printf '\n| Radiant GIF | Wall s | MB | PSNR, dB | SSIM |\n|---|--:|--:|--:|--:|\n'
radiant Soup soup
radiant Gun "$gun"
echo
formats
printf '\n| Ratio, of export | Measured | Limit |\n|---|--:|---|\n'
cat ratios
[[ ! -e failures ]] || { cat failures && false; }

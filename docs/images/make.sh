#!/usr/bin/env bash
# Draws the docs' pictures with the game itself. Needs Debian's imagemagick, gifsicle and optipng.
set -euo pipefail
cd "$(dirname "$0")"
cargo build --release
stairs=../../target/release/stairs
climb=../../tests/data/stored/ascent.replay
classic=../../tests/data/classic/long-climb.replay
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Ticks of the stored climb, side by side.
strip() {
    local name=$1 tick frames=()
    shift
    for tick; do
        $stairs render $climb --tick "$tick" -o "$work/$tick.png"
        frames+=("$work/$tick.png")
    done
    convert "${frames[@]}" -background none -splice 8x0 +append -chop 8x0 -strip "$name.png"
}
strip skies SKIES
strip gates GATES

for tick in $(seq FROM 2 TO); do
    $stairs render $climb --tick "$tick" -o "$work/moving-$tick.png"
done
convert -delay 4 "$work"/moving-*.png +dither gif:- | gifsicle -O3 --lossy=30 --colors 255 >climb.gif

$stairs render $classic --tick 700 -o skin-before.png
$stairs render $classic --tick 700 --skin ../../sprites/pixel -o skin-after.png
$stairs skin preview ../../sprites/pixel -o skin-preview.png
$stairs render $classic --tick 701 --expect skin-before.png --diff difference.png || true
optipng -quiet -strip all ./*.png

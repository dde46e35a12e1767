#!/usr/bin/env bash
# Draws the docs' pictures with the game itself. Needs Debian's imagemagick, optipng and chromium.
set -euo pipefail
cd "$(dirname "$0")"
cargo build --release
stairs=../../target/release/stairs
climb=../../tests/data/pinned/rules-3/ascent-1.replay
classic=../../tests/data/classic/long-climb.replay
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Pictures side by side.
join() {
    local name=$1
    shift
    convert "$@" -background none -splice 8x0 +append -chop 8x0 -strip "$name.png"
}

for tick in 3000 4500 7000 8300; do
    $stairs render $climb --tick $tick -o "$work/$tick.png"
done
join skies "$work"/{3000,4500,7000,8300}.png
$stairs render $climb --tick 2600 --skin ../../sprites/pixel -o "$work/pixel.png"
# Puts an expert in each lane, and starts.
echo "open race  up up up left up left up left up left  down down down down down down space 900" >"$work/race.keys"
$stairs render "$work/race.keys" --tick 720 --size 1150x500 -o "$work/race.png"
join race "$work"/{race,pixel}.png

$stairs clip $climb --from 500 --to 860 -o climb.gif

$stairs render $classic --tick 700 -o skin-before.png
$stairs render $classic --tick 700 --skin ../../sprites/pixel -o skin-after.png
$stairs skin preview ../../sprites/pixel -o skin-preview.png
$stairs render $classic --tick 701 --expect skin-before.png --diff difference.png \
    --report "$work/difference.html" || true

mkdir "$work/goldens" "$work/my-skin"
cp $classic "$work/goldens/climb.replay"
cp ../../sprites/angel.png "$work/my-skin"
(
    stairs=$PWD/$stairs platform=$PWD/../../sprites/pixel/platform.png
    cd "$work"
    "$stairs" test goldens --update --every 700 --skin my-skin
    cp "$platform" my-skin
    "$stairs" test goldens || true
)
# Chromium won't start as root with its sandbox.
chromium --headless $([ "$EUID" = 0 ] && echo --no-sandbox) --disable-background-networking --disable-component-update \
    --user-data-dir="$work/browser" --hide-scrollbars --window-size=1400,845 \
    --screenshot=report.png "file://$work/goldens/report.html"
optipng -quiet -strip all ./*.png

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

for tick in 3600 4500 7000 7800; do
    $stairs render $climb --tick $tick -o "$work/$tick.png"
done
join skies "$work"/{3600,4500,7000,7800}.png
$stairs render $climb --tick 2600 --skin ../../sprites/pixel -o "$work/pixel.png"
# Puts an expert in each lane, and starts.
echo "open race  up up up left up left up left up left  down down down down down down space 900" >"$work/race.keys"
$stairs render "$work/race.keys" --tick 720 --size 1150x500 -o "$work/race.png"
join race "$work"/{race,pixel}.png

# Draws the editor after these lines of a script.
editor() {
    local name=$1 size=$2
    shift 2
    printf '%s\n' "open editor" "$@" "wait 20" >"$work/$name.keys"
    $stairs render "$work/$name.keys" --size "$size" -o "$work/$name.png"
}
painting=("click 140 350" "choose Sliding" "click 190 265" "choose Star" "click 250 320  click 250 290"
    "choose Puff" "click 250 180" "choose Bat" "click 130 215" "choose Platform")
editor stuck 320x500 "move 250 350"
editor tried 320x500 "${painting[@]}" "choose Play" "hold left 14  wait 26  hold right 12  wait 90  t  move 0 0"
editor settings 320x500 "${painting[@]}" "choose Settings > Suggested times"
join editor-steps "$work"/{stuck,tried,settings}.png
editor wide 976x560 "choose Back > Copy a trial > Morning 1" "pageup up up up up up up left"
join editor "$work/wide.png"

$stairs solve --tower ../../towers/dawn/02-wasps-nest.tower --skill expert -o "$work/trial.replay"
$stairs render "$work/trial.replay" --tick 400 -o trial.png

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

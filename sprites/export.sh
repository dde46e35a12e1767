#!/bin/sh
# Exports each svg/NAME.svg to NAME.png at 4x. Needs Debian's librsvg2-bin and optipng.
set -eu
cd "$(dirname "$0")"
for svg in svg/*.svg; do
    png=$(basename "$svg" .svg).png
    rsvg-convert --zoom 4 --output "$png" "$svg"
    # They are embedded, so this shrinks the binary.
    optipng -quiet -o2 "$png"
done
